import {
  createSession,
  PASSWORD,
  takeSeat,
  updateSession,
  type Player,
} from '../../../../test/factories';
import { act, arrive, invitationToken } from '../../../../test/hosting';
import { useTestSite } from '../../../../test/test-site';
import { deleteOldEvents } from './log-events';

const site = useTestSite();
const EVENT = 'cursor kind gameSessionId gameSession { title } player { id }';
const LIST = `query ($after: String, $first: Int = 100) {
  gameSessionEvents(first: $first, after: $after) { totalCount nodes { ${EVENT} } pageInfo { endCursor hasNextPage } }
}`;
const WATCH = `subscription ($after: String) { gameSessionEvents(after: $after) { ${EVENT} } }`;

let host: Player;
let bot: Player;
beforeEach(async () => {
  await site.sql('DELETE FROM game_session_events');
  [host, bot] = [await site.player(), await site.player()];
});

const kindsFor = async (reader: Player, after?: string) =>
  (await reader.ask(LIST, { after })).nodes.map(({ kind }) => kind);

test('each thing that happens has its own kind, and stays after the session is deleted', async () => {
  const [a, b, c, admin] = [
    await site.player(),
    await site.player(),
    await site.player(),
    await site.player('ADMIN'),
  ];
  const gameSessionId = await createSession(host, { maxPlayers: 2 });
  for (const player of [a, b, c, bot]) await arrive(player, gameSessionId);
  await act(bot, 'leaveGameSession', { gameSessionId });
  await act(a, 'leaveGameSession', { gameSessionId });
  await act(host, 'removePlayer', { gameSessionId, playerId: b.id });
  await updateSession(host, gameSessionId, { localStart: '2099-03-15T19:00' });
  await updateSession(host, gameSessionId, { title: 'New', status: 'CANCELLED' });
  await act(admin, 'reopenGameSession', { gameSessionId });
  await act(admin, 'assignGameMaster', { gameSessionId, userId: a.id });
  await updateSession(a, gameSessionId, { status: 'ACTIVE' });
  await act(a, 'completeGameSession', { gameSessionId, input: { recap: 'Done' } });
  await act(a, 'deleteGameSession', { id: gameSessionId });

  const { nodes } = await bot.ask(LIST);
  const names = { [a.id]: ' a', [b.id]: ' b', [c.id]: ' c', [bot.id]: ' bot' };
  expect(nodes.map(({ kind, player }) => kind + (names[player?.id] ?? '')).join(', ')).toBe(
    'CREATED, JOINED a, JOINED b, WAITLISTED c, WAITLISTED bot, LEFT_WAITLIST bot, LEFT a, JOINED c, REMOVED b, ' +
      'RESCHEDULED, UPDATED, CANCELLED, REOPENED, HANDED_OVER a, STARTED, COMPLETED, DELETED',
  );
  expect(nodes[0]).toMatchObject({ gameSessionId, gameSession: null });

  await act(a, 'deleteAccount', { input: { currentPassword: PASSWORD } });
  expect(JSON.stringify(await site.sql('SELECT * FROM game_session_events'))).not.toContain(a.id);
});

test('a private session leaves no trace, alive or deleted, and access is judged on reading', async () => {
  await createSession(host);
  const before = await bot.ask(LIST);
  const watcher = bot.watch(WATCH, { after: before.pageInfo.endCursor });
  const [secret, gone] = [
    await createSession(host, { isPublic: false }),
    await createSession(host, { isPublic: false }),
  ];
  await act(host, 'deleteGameSession', { id: gone });

  expect(await bot.ask(LIST)).toEqual(before);
  expect((await bot.ask(LIST, { after: before.pageInfo.endCursor })).pageInfo).toEqual(
    before.pageInfo,
  );
  expect(await kindsFor(host)).toEqual(['CREATED', 'CREATED', 'CREATED', 'DELETED']);
  await createSession(host, { title: 'Open' });
  expect(await watcher.next()).toMatchObject({ gameSession: { title: 'Open' } });
  await watcher.close();

  await act(bot, 'acceptInvitation', { token: await invitationToken(host, secret) });
  expect(await kindsFor(bot)).toHaveLength(3);
  await act(host, 'removeGuest', { gameSessionId: secret, userId: bot.id });
  expect(await kindsFor(bot)).toHaveLength(2);
});

test('a request for a seat is seen only by its player and the game master', async () => {
  const player = await site.player();
  const gameSessionId = await createSession(host, { requiresApproval: true });
  await arrive(player, gameSessionId);
  await act(host, 'removePlayer', { gameSessionId, playerId: player.id });
  await act(host, 'deleteGameSession', { id: gameSessionId });
  const all = ['CREATED', 'REQUESTED', 'REQUEST_DROPPED', 'DELETED'];
  expect([await kindsFor(host), await kindsFor(player), await kindsFor(bot)]).toEqual([
    all,
    all,
    ['CREATED', 'DELETED'],
  ]);
});

test('a subscription resumes through a backlog longer than any queue, and goes on live', async () => {
  for (let count = 0; count < 10; count += 1)
    await createSession(host, { series: { frequency: 'WEEKLY', count: 26 } });
  const { nodes, totalCount } = await bot.ask(LIST, { first: 5 });
  const watcher = bot.watch(WATCH, { after: nodes[4].cursor });
  const cursors = nodes.map(({ cursor }) => cursor);
  while (cursors.length < totalCount) cursors.push((await watcher.next()).cursor);
  expect(cursors).toEqual(
    (await site.sql('SELECT id FROM game_session_events ORDER BY write_order')).map(({ id }) => id),
  );
  expect(cursors).toHaveLength(260);

  await createSession(host, { title: 'Live' });
  expect(await watcher.next()).toMatchObject({ kind: 'CREATED', gameSession: { title: 'Live' } });
  await watcher.close();
});

test('a cursor works for 30 days, and is then refused by name', async () => {
  await createSession(host);
  await createSession(host);
  const after = (await bot.ask(LIST)).nodes[0].cursor;
  const age = (days: number) =>
    site.sql(`UPDATE game_session_events SET created_at = now() - interval '${days * 24} hours'`);
  await age(29.9);
  await deleteOldEvents(site.server.services.db);
  expect(await kindsFor(bot, after)).toEqual(['CREATED']);

  await age(30.1);
  const refusal = [{ extensions: { code: 'CURSOR_EXPIRED' } }];
  const watcher = bot.watch(WATCH, { after });
  expect([
    (await bot.send(LIST, { after })).errors,
    (await watcher.nextResult()).errors,
  ]).toMatchObject([refusal, refusal]);
  await watcher.close();
  expect((await bot.send(LIST, { after: 'nonsense' })).errors).toMatchObject([
    { extensions: { code: 'BAD_USER_INPUT' } },
  ]);

  await age(32);
  await createSession(host);
  await deleteOldEvents(site.server.services.db);
  expect([await kindsFor(bot), await site.count('game_session_events')]).toEqual([['CREATED'], 1]);
});

test('sessions are filtered by host, player and several statuses, among those that the caller may see', async () => {
  const player = await site.player();
  const [seated, cancelled] = [await createSession(host), await createSession(host)];
  await createSession(host, { isPublic: false });
  await takeSeat(player, seated);
  await updateSession(host, cancelled, { status: 'CANCELLED' });
  const find = async (filter: object) =>
    (
      await bot.ask(
        'query ($filter: GameSessionFilter) { gameSessions(filter: $filter) { nodes { id } } }',
        { filter },
      )
    ).nodes
      .map(({ id }) => id)
      .sort();

  expect(await find({ gameMasterId: host.id })).toEqual([seated, cancelled].sort());
  expect(await find({ playerId: player.id })).toEqual([seated]);
  expect(await find({ gameMasterId: host.id, statuses: ['CANCELLED', 'ACTIVE'] })).toEqual([
    cancelled,
  ]);
  expect([
    await find({ playerId: 'nonsense' }),
    await find({ gameMasterId: '' }),
    await find({ statuses: [] }),
  ]).toEqual([[], [], []]);
});
