import { blankValues, changesBetween } from './session-values';

const before = {
  ...blankValues(),
  title: 'Chains',
  date: '2027-03-14',
  time: '19:00',
  timeZone: 'America/Jamaica',
};

test('only edited fields are sent', () => {
  expect(changesBetween(before, { ...before, maxPlayers: '3', isPublic: false })).toEqual({
    maxPlayers: 3,
    isPublic: false,
  });
});

test('a new zone takes the wall-clock time with it, and a new time its zone', () => {
  expect(changesBetween(before, { ...before, timeZone: 'Asia/Tokyo' })).toEqual({
    localStart: '2027-03-14T19:00',
    timeZone: 'Asia/Tokyo',
  });
  expect(changesBetween(before, { ...before, time: '20:00' })).toEqual({
    localStart: '2027-03-14T20:00',
    timeZone: 'America/Jamaica',
  });
});
