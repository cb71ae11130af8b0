import {
  createCharacter,
  createSession,
  takeSeat,
  updateSession,
  type Player,
} from '../../../../test/factories';
import {
  act,
  arrive,
  refusalOf,
  rosterOf,
  seriesIds,
  sessionOf,
  verifiedPlayer,
} from '../../../../test/hosting';
import { useTestSite } from '../../../../test/test-site';

const site = useTestSite();
let host: Player;
beforeAll(async () => {
  host = await verifiedPlayer(site);
});

async function seriesOf(series: object, details = {}) {
  const first = await createSession(host, {
    ...details,
    series: { frequency: 'WEEKLY', count: 3, ...series },
  });
  return (await seriesIds(host, first)) as [string, string, string];
}

async function each(ids: string[], field: string) {
  const sessions = await Promise.all(ids.map((id) => sessionOf(host, id, field)));
  return sessions.map((session) => session?.[field]);
}

const rosters = (ids: string[]) =>
  Promise.all(
    ids.map(async (id) => (await rosterOf(host, id)).map((names) => names.join('')).join('|')),
  );

test('Sundays at 15:00 in New York stay at 15:00 through the clock change', async () => {
  const ids = await seriesOf(
    { count: 2 },
    { localStart: '2027-03-07T15:00', timeZone: 'America/New_York' },
  );
  expect(await each(ids, 'scheduledAt')).toEqual([
    '2027-03-07T20:00:00.000Z',
    '2027-03-14T19:00:00.000Z',
  ]);
});

test('a monthly series from the 31st keeps its days through a new time, and starts afresh from a new date', async () => {
  const ids = await seriesOf({ frequency: 'MONTHLY' }, { localStart: '2099-01-31T19:00' });
  const move = (localStart: string) =>
    act(host, 'updateGameSession', { id: ids[1], input: { localStart }, andFollowing: true });
  const dayOfMonth = async () =>
    (await sessionOf(host, ids[1], 'series { dayOfMonth }')).series.dayOfMonth;

  await move('2099-02-28T20:00');
  expect(await each(ids, 'localStart')).toEqual([
    '2099-01-31T19:00',
    '2099-02-28T20:00',
    '2099-03-31T20:00',
  ]);
  expect(await dayOfMonth()).toBe(31);
  await move('2099-02-15T20:00');
  expect(await each(ids, 'localStart')).toEqual([
    '2099-01-31T19:00',
    '2099-02-15T20:00',
    '2099-03-15T20:00',
  ]);
  expect(await dayOfMonth()).toBe(15);
});

test('one session, or all that follow, can be edited, cancelled or deleted, with one mail for it', async () => {
  const [player, ids] = [
    await verifiedPlayer(site),
    await seriesOf({ frequency: 'FORTNIGHTLY', count: 4, carriesParty: true }),
  ];
  await takeSeat(player, ids[0]);
  await updateSession(host, ids[1], { location: 'Just this once' });
  await act(host, 'updateGameSession', {
    id: ids[0],
    input: { title: 'Renamed', status: '#COMPLETED' },
    andFollowing: true,
  });
  await act(host, 'updateGameSession', {
    id: ids[2],
    input: { status: '#CANCELLED' },
    andFollowing: true,
  });

  expect(await each(ids, 'title')).toEqual(Array(4).fill('Renamed'));
  expect(await each(ids, 'location')).toEqual(['Online', 'Just this once', 'Online', 'Online']);
  expect(await each(ids, 'status')).toEqual(['COMPLETED', 'SCHEDULED', 'CANCELLED', 'CANCELLED']);
  await site.settle();
  const letters = (await site.outbox.lettersTo(player.email)).filter(({ subject }) =>
    subject!.startsWith('Cancelled'),
  );
  expect(letters).toMatchObject([
    { text: expect.stringContaining('later sessions of the series') },
  ]);

  const others = await seriesOf({});
  await act(host, 'deleteGameSession', { id: others[1], andFollowing: true });
  expect(await seriesIds(host, others[0])).toEqual([others[0]]);
});

test('a party is carried into later sessions with room, and a player can miss one or leave them all', async () => {
  const ids = await seriesOf({ carriesParty: true }, { maxPlayers: 2 });
  const [a, b, c, d] = [
    await verifiedPlayer(site),
    await verifiedPlayer(site),
    await verifiedPlayer(site),
    await verifiedPlayer(site),
  ];
  await arrive(a, ids[0], 'A');
  await arrive(b, ids[1], 'B');
  await arrive(c, ids[0], 'C');
  await arrive(d, ids[1], 'D');
  expect(await rosters(ids)).toEqual(['AC|D', 'AB|D', 'AB|D']);

  await act(a, 'swapCharacter', {
    gameSessionId: ids[1],
    characterId: await createCharacter(a, { name: 'Z' }),
  });
  await act(a, 'leaveGameSession', { gameSessionId: ids[0] });
  expect(await rosters(ids)).toEqual(['CD|', 'ZB|D', 'ZB|D']);
  await act(a, 'leaveGameSession', { gameSessionId: ids[1], andFollowing: true });
  expect(await rosters(ids)).toEqual(['CD|', 'BD|', 'BD|']);
});

test('carrying over does not get a stranger into a private session, or past approval', async () => {
  const ids = await seriesOf({ carriesParty: true, count: 4 });
  await updateSession(host, ids[1], { isPublic: false });
  await updateSession(host, ids[2], { requiresApproval: true });
  await arrive(await verifiedPlayer(site), ids[0], 'A');
  expect(await rosters(ids)).toEqual(['A|', '|', '|', 'A|']);
});

test('without carrying over, each session has its own roster', async () => {
  const ids = await seriesOf({});
  await arrive(await verifiedPlayer(site), ids[0], 'A');
  expect(await rosters(ids)).toEqual(['A|', '|', '|']);
});

test('an edit that one of the following cannot take changes none', async () => {
  const ids = await seriesOf({});
  for (const name of 'ABC') await arrive(await verifiedPlayer(site), ids[2], name);
  const edit = { id: ids[0], input: { maxPlayers: 2 }, andFollowing: true };
  expect(await refusalOf(host, 'updateGameSession', edit)).toEqual(['fewerSeatsThanTaken']);
  expect(await each(ids, 'maxPlayers')).toEqual([5, 5, 5]);
});

test('a series lists only the sessions that the viewer may see', async () => {
  const ids = await seriesOf({});
  await updateSession(host, ids[1], { isPublic: false });
  expect(await seriesIds(await verifiedPlayer(site), ids[0])).toEqual([ids[0], ids[2]]);
});

test('rescheduling tells everyone and asks them to reconfirm, and the roster shows who has', async () => {
  const [a, b, id] = [
    await verifiedPlayer(site),
    await verifiedPlayer(site),
    await createSession(host),
  ];
  for (const player of [a, b]) await takeSeat(player, id);
  const { scheduledAt: old } = await sessionOf(a, id, 'scheduledAt');
  await updateSession(host, id, { localStart: '2099-03-15T18:00' });
  expect((await site.outbox.waitFor(b.email, 'New time')).text).toMatch(
    /Sunday, March 15, 2099 at 6:00\sPM \(America\/Jamaica\)[^]*Please confirm/,
  );

  expect(await refusalOf(a, 'reconfirmSeat', { gameSessionId: id, scheduledAt: old })).toEqual([
    'rescheduledAgain',
  ]);
  await act(a, 'reconfirmSeat', { gameSessionId: id });
  expect((await sessionOf(host, id, 'seats { reconfirmation }')).seats).toEqual([
    { reconfirmation: 'GIVEN' },
    { reconfirmation: 'ASKED' },
  ]);
});

describe('an edit with all that follow', () => {
  const PREVIEW = `query ($id: ID!, $input: UpdateGameSessionInput!) {
    previewSeriesUpdate(id: $id, input: $input) { sessionCount changes { field sessionCount } }
  }`;
  async function changesOf(id: string, input: object, client = host) {
    const { changes } = await client.ask(PREVIEW, { id, input });
    return Object.fromEntries(changes.map(({ field, sessionCount }) => [field, sessionCount]));
  }

  test('applies values that the first session already has, as its preview says', async () => {
    const ids = await seriesOf({ count: 4 });
    const earlier = {
      isPublic: false,
      localStart: '2099-03-14T20:30',
      timeZone: 'America/Jamaica',
    };
    await updateSession(host, ids[0], earlier);
    await updateSession(host, ids[2], { isPublic: false });

    const input = { ...earlier, location: 'Online', directions: '12 Example Lane' };
    expect(await changesOf(ids[0], input)).toEqual({ isPublic: 2, scheduledAt: 3, directions: 3 });
    expect(await each(ids, 'isPublic')).toEqual([false, true, false, true]);

    await act(host, 'updateGameSession', { id: ids[0], input, andFollowing: true });
    expect(await each(ids, 'isPublic')).toEqual(Array(4).fill(false));
    expect(await each(ids, 'directions')).toEqual(Array(4).fill('12 Example Lane'));
    expect(await each(ids, 'localStart')).toEqual(
      ['03-14', '03-21', '03-28', '04-04'].map((day) => `2099-${day}T20:30`),
    );
    expect(await changesOf(ids[0], input)).toEqual({});
  });

  test('leaves their times alone if it names no start', async () => {
    const ids = await seriesOf({});
    await updateSession(host, ids[1], { localStart: '2099-03-22T10:00' });
    await act(host, 'updateGameSession', {
      id: ids[0],
      input: { title: 'New' },
      andFollowing: true,
    });
    expect((await each(ids, 'localStart'))[1]).toBe('2099-03-22T10:00');
  });

  test('is previewed while the form is half filled in, for its editors, and confirms no guess', async () => {
    const [id] = await seriesOf({}, { directions: 'Secret' });
    const draft = { title: ' ', localStart: 'T', timeZone: 'Lond', isPublic: false };
    expect(await changesOf(id, draft)).toEqual({ isPublic: 2 });
    expect(await (await site.player()).ask(PREVIEW, { id, input: draft })).toBeNull();

    const guess = { directions: 'Secret' };
    expect(await changesOf(id, guess)).toEqual({});
    expect(await changesOf(id, guess, await site.player('ADMIN'))).toEqual({ directions: 2 });
  });
});

test("Vancouver's winter time follows the rules that we ship, when creating, repeating and moving", async () => {
  const timeZone = 'America/Vancouver';
  const ids = await seriesOf({ count: 2 }, { localStart: '2027-01-15T19:00', timeZone });
  expect(await each(ids, 'scheduledAt')).toEqual([
    '2027-01-16T02:00:00.000Z',
    '2027-01-23T02:00:00.000Z',
  ]);

  // Older rules skip this hour.
  const input = { localStart: '2027-03-14T02:30' };
  await act(host, 'updateGameSession', { id: ids[0], input, andFollowing: true });
  expect(await each(ids, 'localStart')).toEqual(['2027-03-14T02:30', '2027-03-21T02:30']);
  expect((await each(ids, 'scheduledAt'))[0]).toBe('2027-03-14T09:30:00.000Z');

  const zone = await site.visitor().ask('{ timeZone(name: "america/vancouver") { name offsets } }');
  expect([zone.name, zone.offsets.at(-1)]).toEqual([timeZone, -420]);
});
