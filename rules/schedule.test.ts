import fc from 'fast-check';
import { isTimeZone, resolveLocalStart, spellTimeZone, toLocalStart } from './schedule';

test('a wall-clock time becomes the instant in its zone', () => {
  expect(resolveLocalStart('2027-03-14T15:00', 'America/Jamaica')).toEqual({
    kind: 'exact',
    instant: new Date('2027-03-14T20:00Z'),
  });
});

test.each([
  ['2027-03-14T02:30', 'America/New_York'],
  ['2027-10-03T02:15', 'Australia/Lord_Howe'],
  ['2011-12-30T12:00', 'Pacific/Apia'],
])('%s is skipped in %s', (localStart, zone) => {
  expect(resolveLocalStart(localStart, zone)).toEqual({ kind: 'skipped' });
});

test.each([
  ['2027-11-07T01:30', 'America/New_York', '2027-11-07T05:30Z'],
  ['2027-04-04T02:30', 'Australia/Sydney', '2027-04-03T15:30Z'],
])('%s is doubled in %s and means the first', (localStart, zone, first) => {
  expect(resolveLocalStart(localStart, zone)).toEqual({
    kind: 'doubled',
    instant: new Date(first),
  });
});

test.each([
  '',
  'tonight',
  '2027-02-30T15:00',
  '2027-03-14',
  '2027-03-14T24:00',
  '2027-03-14T15:00Z',
])('%p is not a local start', (text) =>
  expect(resolveLocalStart(text, 'UTC')).toEqual({ kind: 'invalid' }),
);

test('only named zones are zones', () => {
  const names = ['America/Jamaica', 'UTC', 'Mars/Olympus', '+05:00', 'local', 'BST', ''];
  expect(names.filter(isTimeZone)).toEqual(['America/Jamaica', 'UTC']);
});

test("a zone's case is mended, and a modern name is kept", () => {
  expect(['aMeRiCa/jAmAiCa', 'Asia/Kolkata'].map(spellTimeZone)).toEqual([
    'America/Jamaica',
    'Asia/Kolkata',
  ]);
});

test('any time that clocks have shown resolves to an instant that shows it, and no later one', () => {
  const instants = fc.date({
    min: new Date('2000-01-01'),
    max: new Date('2040-01-01'),
    noInvalidDate: true,
  });
  const zones = fc.constantFrom(
    'America/New_York',
    'Europe/London',
    'Asia/Kathmandu',
    'America/Havana',
  );
  fc.assert(
    fc.property(instants, zones, (instant, zone) => {
      const shown = toLocalStart(instant, zone);
      const resolved = resolveLocalStart(shown, zone);
      return (
        'instant' in resolved &&
        toLocalStart(resolved.instant, zone) === shown &&
        resolved.instant <= instant
      );
    }),
    { seed: 1, numRuns: 300 },
  );
});
