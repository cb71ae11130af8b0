import { blankValues, changesBetween, allShownFields, mergeEdits } from './session-values';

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

test.each([
  ['Europe/London', 'Europe/London'],
  [' europe / london ', 'Europe/London'],
  ['new york', 'America/New_York'],
  ['America/Port of Spain', 'America/Port_of_Spain'],
  ['Lond', 'Lond'],
  ['EST', 'EST'],
])('the zone typed as %p is sent as %p', (timeZone, sent) => {
  expect(changesBetween(before, { ...before, timeZone }).timeZone).toBe(sent);
});

test('the whole form leaves out an address that it does not show, so that none is wiped', () => {
  expect(allShownFields(before, { showsDirections: false })).not.toHaveProperty('directions');
  expect(allShownFields(before, { showsDirections: true })).toMatchObject({
    directions: '',
    isPublic: true,
  });
});

test("after a conflict the form holds the other edit, under the user's own", () => {
  const newer = { ...before, isPublic: false, title: 'Theirs', timeZone: 'Asia/Tokyo' };
  const after = { ...before, title: 'Mine', time: '20:00' };
  expect(mergeEdits(newer, before, after)).toEqual({ ...after, isPublic: false });
});
