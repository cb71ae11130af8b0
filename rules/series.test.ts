import { toLocalStart } from './schedule';
import { instantInSeries, stepsAfter } from './series';

test('a weekly series holds its wall-clock time, which moves it for a zone without clock changes', () => {
  const starts = [0, 1].map((step) =>
    instantInSeries(stepsAfter('2027-03-07T15:00', 'WEEKLY', step), 'America/New_York'),
  );
  expect(starts.map((start) => toLocalStart(start, 'America/Jamaica'))).toEqual([
    '2027-03-07T15:00',
    '2027-03-14T14:00',
  ]);
});

test('a monthly series from the 31st uses the last day of shorter months, and returns to the 31st', () => {
  const days = [0, 1, 2, 3, 13].map((step) =>
    stepsAfter('2027-01-31T19:00', 'MONTHLY', step).slice(0, 10),
  );
  expect(days).toEqual(['2027-01-31', '2027-02-28', '2027-03-31', '2027-04-30', '2028-02-29']);
});

test('a time that the clocks skip becomes the one they jump to, and a doubled one is the first', () => {
  expect(instantInSeries('2027-03-14T02:30', 'America/New_York').toISOString()).toBe(
    '2027-03-14T07:30:00.000Z',
  );
  expect(instantInSeries('2027-11-07T01:30', 'America/New_York').toISOString()).toBe(
    '2027-11-07T05:30:00.000Z',
  );
});
