import { can, CAPABILITIES, roleIn, type Capability } from './session-roles';

const SESSION = {
  isPublic: false,
  gameMasterId: 'host',
  nextGameMasterId: 'successor',
  seats: [{ playerId: 'player' }, { playerId: null }],
  waiting: [{ playerId: 'waiting' }],
  guests: [
    { userId: 'invited', admission: 'INVITED' },
    { userId: 'player', admission: 'INVITED' },
    { userId: 'barred', admission: 'BARRED' },
  ],
  holds: [{ userId: 'held' }],
  sharing: 'SHARED',
  campaign: {
    isPublic: false,
    excludedIds: ['barred'],
    members: [
      { userId: 'host', standing: 'HOST' },
      { userId: 'coHost', standing: 'CO_HOST' },
      { userId: 'absent', standing: 'MEMBER' },
      { userId: 'barred', standing: 'MEMBER' },
      { userId: 'removed', standing: 'REMOVED' },
    ],
  },
} as const;

function capabilitiesOf(id: string, { role = 'USER', isPublic = false } = {}) {
  const all = Object.keys(CAPABILITIES) as Capability[];
  const user = { id, role: role as 'USER' };
  return all.filter((capability) => can(user, capability, { ...SESSION, isPublic }));
}

test.each([
  ['host', 'GAME_MASTER'],
  ['player', 'PLAYER'],
  ['successor', 'NEXT_GAME_MASTER'],
  ['waiting', 'WAITING'],
  ['invited', 'INVITED'],
  ['held', 'INVITED'],
  ['coHost', 'CO_HOST'],
  ['absent', 'CAMPAIGN_MEMBER'],
  ['removed', null],
  ['barred', null],
  ['stranger', null],
])('the role of %s is %s', (id, role) => {
  expect(roleIn(SESSION, { id })).toBe(role);
});

test('the game master can do everything', () => {
  expect(capabilitiesOf('host')).toEqual(Object.keys(CAPABILITIES));
});

test('a player takes part, and manages nothing', () => {
  expect(capabilitiesOf('player')).toEqual([
    'see',
    'seeRecap',
    'seeResults',
    'seeDirections',
    'talk',
    'play',
  ]);
});

test('a co-host can do everything but hand the session over', () => {
  expect(capabilitiesOf('coHost')).toEqual(
    capabilitiesOf('host').filter((each) => each !== 'handOver'),
  );
});

test("a campaign's member without a seat reads the listing and the recap", () => {
  expect(capabilitiesOf('absent')).toEqual(['see', 'seeRecap']);
});

test.each(['successor', 'waiting', 'invited'])('%s can only see the session', (id) => {
  expect(capabilitiesOf(id)).toEqual(['see']);
});

test.each(['USER', 'MOD'])('a stranger who is a %s can only see a public session', (role) => {
  expect(capabilitiesOf('stranger', { role })).toEqual([]);
  expect(capabilitiesOf('stranger', { role, isPublic: true })).toEqual(['see']);
});

test('an admin can edit any session, but gets none of its secrets', () => {
  expect(capabilitiesOf('stranger', { role: 'ADMIN' })).toEqual([
    'see',
    'seeRecap',
    'seeResults',
    'edit',
    'handOver',
  ]);
});
