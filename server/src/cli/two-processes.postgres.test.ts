import fc from 'fast-check';
import { Client } from 'pg';
import { create, SET_ROLE, SET_SUSPENDED, update } from '../../test/admin-operations';
import { ApiClient } from '../../test/api-client';
import { eventually } from '../../test/eventually';
import { createCharacter, createSession, PASSWORD, signUp, takeSeat } from '../../test/factories';
import { act, BROKEN_ROSTERS, seriesIds } from '../../test/hosting';
import {
  CHANGE_PASSWORD,
  DELETE_CHARACTER,
  GAME_SESSION,
  JOIN,
  LEAVE,
  ROSTER_CHANGED,
  SIGN_IN,
  SIGN_OUT,
  UPDATE_SESSION,
} from '../../test/operations';
import { Outbox } from '../../test/outbox';
import { ServerProcess } from '../../test/server-process';
import {
  administer,
  createDatabase,
  dropDatabase,
  type TestDatabase,
} from '../../test/test-database';
import { openServices } from '../app/services';
import { sendDueReminders } from '../features/notifications/reminders';
import { loadConfig } from '../platform/config';

let database: TestDatabase;
let servers: ServerProcess[];
let east: string;
let west: string;

beforeAll(async () => {
  database = await createDatabase();
  servers = [new ServerProcess(database.env), new ServerProcess(database.env)];
  [east, west] = [await servers[0]!.url(), await servers[1]!.url()];
});
afterAll(async () => {
  await Promise.all(servers.map((server) => server.stop()));
  await dropDatabase(database.name);
});

/** The same sign-in, speaking to the given process. */
const via = (url: string, client: ApiClient) => new ApiClient(url, { cookie: client.cookie });

async function sql(statement: string) {
  const client = new Client(database.env.DATABASE_URL);
  await client.connect();
  return (await client.query(statement).finally(() => client.end())).rows;
}

const cutListeners = () =>
  administer(`SELECT pg_terminate_backend(pid) FROM pg_stat_activity
    WHERE datname = '${database.name}' AND application_name = 'cotton-tree-listener'`);

function crowd(size: number) {
  return Promise.all(
    Array.from({ length: size }, async (_, index) => {
      const client = await signUp(index % 2 ? east : west);
      return { client, characterId: await createCharacter(client) };
    }),
  );
}

test('two processes starting together on an empty database migrate and seed it once', async () => {
  expect(await new ApiClient(west).ask('{ classes { id } }')).toHaveLength(11);
});

async function newAdmin(url: string) {
  const admin = await signUp(url);
  await sql(`UPDATE users SET role = 'ADMIN' WHERE id = '${admin.id}'`);
  return admin;
}

test('the last two admins demoting each other at once leave one', async () => {
  const [ann, ben] = [await newAdmin(east), await newAdmin(west)];
  // Holding their lock gets both requests past @auth before either can act.
  const gate = new Client(database.env.DATABASE_URL);
  await gate.connect();
  await gate.query('SELECT pg_advisory_lock(7102)');
  const answers = Promise.all([
    ann.ask(SET_ROLE, { userId: ben.id, role: 'USER' }),
    ben.ask(SET_ROLE, { userId: ann.id, role: 'USER' }),
  ]);
  await eventually(async () => {
    expect(await sql('SELECT 1 FROM pg_locks WHERE objid = 7102 AND NOT granted')).toHaveLength(2);
  });
  await gate.end();

  const codes = (await answers).map(({ userErrors }) => userErrors[0]?.code ?? 'DONE');
  expect(codes.sort()).toEqual(['DONE', 'LAST_ADMIN']);
  expect(await sql("SELECT 1 FROM users WHERE role = 'ADMIN'")).toHaveLength(1);
});

test('racing spellings of one class name make one class, and racing edits of it one winner', async () => {
  const admin = await newAdmin(east);
  const clients = [admin, via(west, admin), admin, via(west, admin)];
  const spellings = ['Higgler', ' higgler', 'HIGGLER ', 'hIgGlEr'];
  const created = await Promise.all(
    clients.map((client, index) =>
      client.ask(create('Class'), { input: { name: spellings[index] } }),
    ),
  );
  expect(created.flatMap(({ userErrors }) => userErrors)).toMatchObject(
    Array(3).fill({ field: 'name', message: 'A class with this name already exists' }),
  );

  const { id } = created.find(({ record }) => record).record;
  const edits = await Promise.all(
    clients.map((client, index) =>
      client.ask(update('Class'), { id, input: { baseHp: index + 1 }, expectedVersion: 1 }),
    ),
  );
  expect(edits.flatMap(({ userErrors }) => userErrors)).toMatchObject(
    Array(3).fill({ code: 'CONFLICT' }),
  );
});

test('a bulk action spares a row that stops matching while it waits for its lock', async () => {
  const admin = await newAdmin(east);
  const id = await createSession(admin, { title: 'Stale' });
  const editor = new Client(database.env.DATABASE_URL);
  await editor.connect();
  await editor.query(`BEGIN; UPDATE game_sessions SET title = 'Wanted' WHERE id = '${id}'`);
  const answer = admin.ask(`mutation {
    bulkDeleteGameSessions(filter: { title: { equals: "Stale" } }, expectedCount: 1) { userErrors { code } }
  }`);
  await eventually(async () =>
    expect(
      await sql(
        "SELECT 1 FROM pg_stat_activity WHERE wait_event = 'transactionid' AND datname = current_database()",
      ),
    ).toHaveLength(1),
  );
  await editor.query('COMMIT').finally(() => editor.end());

  expect(await answer).toEqual({ userErrors: [{ code: 'CONFLICT' }] });
  expect(await admin.ask(GAME_SESSION, { id })).toMatchObject({ title: 'Wanted' });
});

test('a suspension on one process closes the sockets on the other', async () => {
  const [admin, player] = [await newAdmin(east), await signUp(west)];
  const watcher = player.watch(ROSTER_CHANGED, { id: await createSession(player) });
  await watcher.next();
  await admin.ask(SET_SUSPENDED, { userId: player.id, isSuspended: true });
  expect(await watcher.ending()).toMatchObject({ closed: 4403 });
});

test('joins, leaves, approvals, removals, resizes and deletions racing over a series keep every rule', async () => {
  const host = await signUp(east);
  const players = await crowd(14);
  const series = { frequency: 'WEEKLY', count: 3, carriesParty: true };
  const first = await createSession(host, { maxPlayers: 3, series });
  const ids = await seriesIds(host, first);
  const move = fc.record({
    kind: fc.nat(7),
    session: fc.nat(2),
    player: fc.nat(13),
    size: fc.integer({ min: 2, max: 6 }),
  });

  for (const [round, moves] of fc
    .sample(fc.array(move, { minLength: 30, maxLength: 30 }), { seed: 5, numRuns: 5 })
    .entries()) {
    const racing = moves.map(({ kind, session, player, size }, index) => {
      const { client, characterId } = players[player]!;
      const [gameSessionId, playerId] = [ids[session], client.id];
      const gameMaster = via(index % 2 ? east : west, host);
      if (kind <= 2) return act(client, 'joinWaitlist', { gameSessionId, characterId });
      if (kind === 3)
        return act(client, 'leaveGameSession', { gameSessionId, andFollowing: size > 3 });
      if (kind === 4) return act(gameMaster, 'approveRequest', { gameSessionId, playerId });
      if (kind === 5) return act(gameMaster, 'removePlayer', { gameSessionId, playerId });
      return act(gameMaster, 'updateGameSession', {
        id: gameSessionId,
        input: { maxPlayers: size, requiresApproval: kind === 7 },
      });
    });
    const doomed = players[round]!;
    await Promise.all([...racing, doomed.client.ask(DELETE_CHARACTER, { id: doomed.characterId })]);
    expect(await sql(BROKEN_ROSTERS)).toEqual([]);
  }
  expect((await sql("SELECT 1 FROM notifications WHERE kind = 'PROMOTED'")).length).toBeGreaterThan(
    0,
  );
});

test('processes that look for due reminders at the same moment send each once', async () => {
  const host = await signUp(east);
  const soon = { localStart: null, scheduledAt: new Date(Date.now() + 1_800_000).toISOString() };
  for (let count = 0; count < 5; count += 1) await createSession(host, soon);
  const others = await Promise.all([0, 1].map(() => openServices(loadConfig(database.env))));
  await Promise.all([...others, ...others].map(({ services }) => sendDueReminders(services)));
  await Promise.all(others.map(({ close }) => close()));
  expect(
    await sql(`SELECT 1 FROM notifications WHERE kind = 'REMINDER' AND user_id = '${host.id}'`),
  ).toHaveLength(5);
});

test('50 players racing for 5 seats get exactly 5, and the rest SESSION_FULL', async () => {
  const host = await signUp(east);
  const players = await crowd(50);

  for (let round = 0; round < 3; round += 1) {
    const id = await createSession(host, { maxPlayers: 5 });
    const answers = await Promise.all(
      players.map(({ client, characterId }) => client.ask(JOIN, { id, characterId })),
    );

    const winners = players
      .filter((_, index) => answers[index].outcome === 'SEATED')
      .map(({ client }) => client.id);
    const refusals = answers.flatMap(({ userErrors }) => userErrors.map(({ code }) => code));
    expect(winners).toHaveLength(5);
    expect(refusals).toEqual(Array(45).fill('SESSION_FULL'));
    const { seats } = await host.ask(GAME_SESSION, { id });
    expect(seats.map(({ player }) => player.id).sort()).toEqual(winners.sort());
  }
});

test('a join on one process reaches a subscriber on the other', async () => {
  const [host, player] = [await signUp(east), await signUp(west)];
  const id = await createSession(host);
  const watcher = host.watch(ROSTER_CHANGED, { id });
  await watcher.next();

  await takeSeat(player, id);
  expect(await watcher.next()).toMatchObject({ kind: 'JOINED', player: { id: player.id } });

  await via(west, host).ask(SIGN_OUT);
  expect(await watcher.ending()).toMatchObject({ closed: 4403 });
});

test('a password change on one process closes the sockets of other devices on the other', async () => {
  const laptop = await signUp(east);
  const phone = new ApiClient(west);
  await phone.ask(SIGN_IN, { input: { email: laptop.email, password: PASSWORD } });
  const watcher = phone.watch(ROSTER_CHANGED, { id: await createSession(laptop) });
  await watcher.next();

  await laptop.ask(CHANGE_PASSWORD, {
    input: { currentPassword: PASSWORD, password: 'a new password' },
  });
  expect(await watcher.ending()).toMatchObject({ closed: 4403 });
});

test('two workers send each mail once', async () => {
  const people = await Promise.all([east, west, east, west, east, west].map((url) => signUp(url)));
  const outbox = new Outbox(database.env.DATA_DIR);
  for (const { email } of people) await outbox.waitFor(email, 'Verify');
  for (const { email } of people) expect(await outbox.lettersTo(email)).toHaveLength(1);
});

test('joins racing a shrink and the deletion of their characters leave no stray seat', async () => {
  const host = await signUp(east);
  const ids = [await createSession(host), await createSession(host)];
  const players = await crowd(10);

  await Promise.all([
    host.ask(UPDATE_SESSION, { id: ids[0], input: { maxPlayers: 2 } }),
    ...players.flatMap(({ client, characterId }) => [
      ...ids.map((id) => via(east, client).ask(JOIN, { id, characterId })),
      via(west, client).ask(DELETE_CHARACTER, { id: characterId }),
    ]),
  ]);
  for (const id of ids) expect((await host.ask(GAME_SESSION, { id })).seats).toEqual([]);
});

test('guesses on both processes count against one account', async () => {
  const { email } = await signUp(east);
  const guesses = Array.from({ length: 14 }, (_, index) =>
    new ApiClient(index % 2 ? east : west).ask(SIGN_IN, { input: { email, password: 'guess' } }),
  );
  const codes = (await Promise.all(guesses)).map(({ userErrors }) => userErrors[0].code);
  expect(codes.filter((code) => code === 'RATE_LIMITED')).toHaveLength(4);
});

test('while the listener cannot reconnect, subscribers are told instead of left waiting', async () => {
  const host = await signUp(east);
  const id = await createSession(host);
  const watcher = host.watch(ROSTER_CHANGED, { id });
  await watcher.next();

  await administer(`ALTER DATABASE ${database.name} ALLOW_CONNECTIONS false`);
  await cutListeners();
  const ending = await watcher.ending();
  await administer(`ALTER DATABASE ${database.name} ALLOW_CONNECTIONS true`);
  expect(ending).toMatchObject({ errors: [{ extensions: { code: 'UNAVAILABLE' } }] });

  await eventually(() => host.watch(ROSTER_CHANGED, { id }).next());
});

test('after the listening connection is cut, subscribers get what they missed', async () => {
  const [host, player] = [await signUp(east), await signUp(west)];
  const id = await createSession(host);
  await takeSeat(player, id);
  const watcher = host.watch(ROSTER_CHANGED, { id });
  await watcher.next();

  await cutListeners();
  await player.ask(LEAVE, { id });

  let event = await watcher.next();
  // On a slow machine the listener may be back, and have sent its snapshot, before the leave.
  if (event.gameSession.seats.length > 0) event = await watcher.next();
  expect(event.gameSession.seats).toEqual([]);
  await watcher.close();
});
