import fc from 'fast-check';
import { isAmbiguousDate, parseDay, parseLocalTime } from './dates';

test.each([
  ['2027-07-02T19:30', '2027-07-02T19:30:00'],
  [' 2027/7/2 7:30 pm ', '2027-07-02T19:30:00'],
  ['2027-07-02, 12:05 a.m.', '2027-07-02T00:05:00'],
  ['\u200e2027–07–02 19h30', '2027-07-02T19:30:00'],
  ['2027-04-31T19:30', null],
  ['2027-07-02T24:00', null],
  ['2027-07-02 13:00 pm', null],
  ['2027-07-02T19:30Z', null],
  ['2027-07-02', null],
  ['7/2/2027 19:30', null],
])('the local time %j is %j', (text, time) => {
  expect(parseLocalTime(text)).toBe(time);
});

test('a day is read alike with any separator, and is ambiguous if its year comes last', () => {
  const day = fc.date({
    min: new Date('1970-01-01'),
    max: new Date('2199-12-31'),
    noInvalidDate: true,
  });
  const property = fc.property(day, fc.constantFrom('-', '/', '.'), (date, mark) => {
    const parts = [date.getUTCFullYear(), date.getUTCMonth() + 1, date.getUTCDate()];
    const [yearFirst, yearLast] = [parts.join(mark), parts.toReversed().join(mark)];
    expect([parseDay(yearFirst), isAmbiguousDate(yearFirst)]).toEqual([
      date.toISOString().slice(0, 10),
      false,
    ]);
    expect([parseDay(yearLast), isAmbiguousDate(yearLast)]).toEqual([null, true]);
  });
  fc.assert(property, { seed: 13 });
});
