import {
  createSession,
  type Player,
  SESSION_DETAILS,
  takeSeat,
  updateSession,
} from '../../../../test/factories';
import { refusalOf } from '../../../../test/hosting';
import {
  CREATE_SESSION,
  DELETE_SESSION,
  GAME_SESSION,
  UPDATE_SESSION,
} from '../../../../test/operations';
import { useTestSite } from '../../../../test/test-site';

const site = useTestSite();
let host: Player;
beforeAll(async () => {
  host = await site.player();
});

const create = (details) => host.ask(CREATE_SESSION, { input: { ...SESSION_DETAILS, ...details } });
const update = (id, input, version?: number) => host.ask(UPDATE_SESSION, { id, input, version });

test('a new session has the defaults, and the instant of its wall-clock time', async () => {
  expect((await create({ location: ' ', maxPlayers: null })).gameSession).toMatchObject({
    scheduledAt: '2099-03-15T00:00:00.000Z',
    localStart: '2099-03-14T19:00',
    timeZone: 'America/Jamaica',
    maxPlayers: 5,
    isPublic: true,
    location: 'Online',
    gameType: 'STANDARD_CAMPAIGN',
    diceSystem: 'D8',
    status: 'SCHEDULED',
    version: 1,
    seats: [],
  });
  expect(await host.ask('{ viewer { displayNameConfirmed } }')).toEqual({
    displayNameConfirmed: true,
  });
});

test('a past instant with an offset is allowed, and line breaks are kept', async () => {
  const details = {
    localStart: null,
    scheduledAt: '2001-01-01T09:00:00+09:00',
    description: 'é\n\n👻',
  };
  expect((await create(details)).gameSession).toMatchObject({
    scheduledAt: '2001-01-01T00:00:00.000Z',
    description: 'é\n\n👻',
  });
});

describe.each([
  ['title', { title: '  ' }, 'required'],
  ['title', { title: 'two\nlines' }, 'cannot be stored'],
  ['description', { description: 'a\0' }, 'cannot be stored'],
  ['description', { description: 'x'.repeat(10_001) }, 'at most 10000'],
  ['maxPlayers', { maxPlayers: 1 }, 'from 2 to 8'],
  ['maxPlayers', { maxPlayers: 9 }, 'from 2 to 8'],
  ['timeZone', { timeZone: 'Mars/Olympus' }, 'time zone'],
  ['localStart', { localStart: '2027-02-30T15:00' }, 'Invalid date or time format'],
  ['localStart', { localStart: '0027-02-03T15:00' }, 'from 1970'],
  [
    'localStart',
    { localStart: '2027-03-14T02:30', timeZone: 'America/New_York' },
    'clocks go forward',
  ],
  [
    'scheduledAt',
    { localStart: '2027-03-14T15:00', scheduledAt: '2027-03-14T15:00:00Z' },
    'exactly one',
  ],
])('a bad %s (%#)', (field, details, message) => {
  const refused = {
    gameSession: null,
    userErrors: [{ code: 'INVALID', field, message: expect.stringContaining(message) }],
  };

  test('creates nothing', async () => {
    const before = await site.count('game_sessions');
    expect(await create(details)).toEqual(refused);
    expect(await site.count('game_sessions')).toBe(before);
  });

  test('changes nothing, not even the good fields sent with it', async () => {
    const { gameSession } = await create({});
    expect(await update(gameSession.id, { location: 'The wharf', ...details })).toEqual(refused);
    expect(await host.ask(GAME_SESSION, { id: gameSession.id })).toEqual(gameSession);
  });
});

test('a session needs a start, and every bad field is named at once', async () => {
  expect((await create({ localStart: undefined })).userErrors).toMatchObject([
    { field: 'scheduledAt' },
  ]);
  expect((await create({ title: '', maxPlayers: 0 })).userErrors).toMatchObject([
    { field: 'title' },
    { field: 'maxPlayers' },
  ]);
});

test('in an edit, omitted keeps, null clears, and what cannot be cleared is refused', async () => {
  const { gameSession } = await create({
    location: 'The wharf',
    diceSystem: 'D6_POOL',
    isPublic: false,
  });
  const edited = await update(gameSession.id, { title: 'Renamed' });
  expect(edited.gameSession).toEqual({ ...gameSession, title: 'Renamed', version: 2 });
  expect((await update(gameSession.id, { location: null })).gameSession.location).toBe('Online');
  for (const field of ['title', 'status', 'isPublic', 'scheduledAt']) {
    expect((await update(gameSession.id, { [field]: null })).userErrors).toMatchObject([{ field }]);
  }
});

test("a new local start is read in the session's own zone; a new zone alone moves nothing", async () => {
  const id = await createSession(host);
  const moved = await update(id, { localStart: '2027-07-01T10:00' });
  expect(moved.gameSession.scheduledAt).toBe('2027-07-01T15:00:00.000Z');
  expect((await update(id, { timeZone: 'Asia/Tokyo' })).gameSession).toMatchObject({
    scheduledAt: '2027-07-01T15:00:00.000Z',
    localStart: '2027-07-02T00:00',
  });
});

test('sending back the time that was shown keeps the second of a doubled hour', async () => {
  const scheduledAt = '2027-11-07T06:30:15.000Z';
  const { gameSession } = await create({
    localStart: null,
    scheduledAt,
    timeZone: 'America/New_York',
  });
  const { id, localStart, timeZone } = gameSession;
  expect((await update(id, { localStart, timeZone })).gameSession.scheduledAt).toBe(scheduledAt);
});

test('of two edits to one version the second conflicts, but a join is no edit', async () => {
  const id = await createSession(host);
  await takeSeat(await site.player(), id);
  const answers = await Promise.all([update(id, { title: 'A' }, 1), update(id, { title: 'B' }, 1)]);
  expect(answers.flatMap(({ userErrors }) => userErrors)).toMatchObject([{ code: 'CONFLICT' }]);
});

test('an edit that changes nothing keeps the version, and a null beside a start is no start', async () => {
  const { gameSession } = await create({});
  const same = { title: gameSession.title, scheduledAt: gameSession.scheduledAt, localStart: null };
  expect((await update(gameSession.id, same)).gameSession).toEqual(gameSession);
});

test('a flood of new sessions is throttled', async () => {
  await site.sql("UPDATE throttles SET points = 500 WHERE key LIKE 'create-session:%'");
  expect((await create({})).userErrors).toMatchObject([{ code: 'RATE_LIMITED' }]);
  await site.sql('DELETE FROM throttles');
});

test('max players cannot drop below the seats taken', async () => {
  const id = await createSession(host);
  for (let seat = 0; seat < 3; seat += 1) await takeSeat(await site.player(), id);
  expect((await update(id, { maxPlayers: 2 })).userErrors).toMatchObject([{ field: 'maxPlayers' }]);
  expect((await update(id, { maxPlayers: 3 })).userErrors).toEqual([]);
});

test.each([
  [['PENDING', 'CONFIRMED', 'SCHEDULED', 'ACTIVE'], 'CONFIRMED'],
  [['ACTIVE', 'COMPLETED'], 'CANCELLED'],
  [['ACTIVE', 'CANCELLED'], 'SCHEDULED'],
])('the status can go through %j, and then not to %s', async (steps, forbidden) => {
  const id = await createSession(host);
  for (const status of steps) await updateSession(host, id, { status });
  expect((await update(id, { status: forbidden })).userErrors).toMatchObject([{ field: 'status' }]);
});

test('a player or moderator can neither edit nor delete; an admin can', async () => {
  const id = await createSession(host);
  const moderator = await site.player('MOD');
  await takeSeat(moderator, id);
  const forbidden = { userErrors: [{ code: 'FORBIDDEN' }] };
  expect(await moderator.ask(UPDATE_SESSION, { id, input: { title: 'Mine' } })).toMatchObject(
    forbidden,
  );
  expect(await moderator.ask(DELETE_SESSION, { id })).toMatchObject(forbidden);

  const admin = await site.player('ADMIN');
  expect(await admin.ask(DELETE_SESSION, { id })).toEqual({ deletedId: id, userErrors: [] });
  expect(await host.ask(GAME_SESSION, { id })).toBeNull();
  expect(await site.count(`seats WHERE game_session_id = '${id}'`)).toBe(0);
});

test('a wall-clock time needs its zone, and an instant does not', async () => {
  for (const timeZone of [undefined, null, '']) {
    expect((await create({ timeZone })).userErrors).toMatchObject([{ field: 'timeZone' }]);
  }
  const instant = { localStart: null, scheduledAt: '2099-03-14T19:00:00Z', timeZone: undefined };
  expect((await create(instant)).gameSession.timeZone).toBe('UTC');
});

test('an edit cannot put the lowest level above the stored highest', async () => {
  const editor = await site.player();
  const id = await createSession(editor, { maxLevel: 3 });
  expect(await refusalOf(editor, 'updateGameSession', { id, input: { minLevel: 4 } })).toEqual([
    'levelRangeReversed',
  ]);
});
