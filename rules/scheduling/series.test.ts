import { stepsAfter } from './series';

test('a monthly series from the 31st uses the last day of shorter months, and returns to the 31st', () => {
  const days = [0, 1, 2, 3, 13].map((step) =>
    stepsAfter('2027-01-31T19:00', 'MONTHLY', step).slice(0, 10),
  );
  expect(days).toEqual(['2027-01-31', '2027-02-28', '2027-03-31', '2027-04-30', '2028-02-29']);
});
