import fc from 'fast-check';
import { Client } from 'pg';
import { openServices } from '../../src/app/services';
import { sendDueReminders } from '../../src/features/game-sessions/news/reminders';
import { loadConfig } from '../../src/platform/config';
import { create, SET_ROLE, update } from '../admin-operations';
import { eventually } from '../eventually';
import { characterChoices, createSession, PASSWORD, signUp, takeSeat } from '../factories';
import { act, BROKEN_ROSTERS, seriesIds } from '../hosting';
import {
  DELETE_ACCOUNT,
  DELETE_CHARACTER,
  GAME_SESSION,
  JOIN,
  UPDATE_SESSION,
} from '../operations';
import { useTwoProcesses, via } from '../two-processes';

const pair = useTwoProcesses();

test('the last two admins demoting each other at once leave one', async () => {
  const [ann, ben] = [await pair.newAdmin(pair.east), await pair.newAdmin(pair.west)];
  // Holding their lock gets both requests past @auth before either can act.
  const gate = new Client(pair.database.env.DATABASE_URL);
  await gate.connect();
  await gate.query('SELECT pg_advisory_lock(7102)');
  const answers = Promise.all([
    ann.ask(SET_ROLE, { userId: ben.id, role: 'USER' }),
    ben.ask(SET_ROLE, { userId: ann.id, role: 'USER' }),
  ]);
  await eventually(async () => {
    expect(
      await pair.sql('SELECT 1 FROM pg_locks WHERE objid = 7102 AND NOT granted'),
    ).toHaveLength(2);
  });
  await gate.end();

  const codes = (await answers).map(({ userErrors }) => userErrors[0]?.code ?? 'DONE');
  expect(codes.sort()).toEqual(['DONE', 'LAST_ADMIN']);
  expect(await pair.sql("SELECT 1 FROM users WHERE role = 'ADMIN'")).toHaveLength(1);
});

test('racing spellings of one class name make one class, and racing edits of it one winner', async () => {
  const admin = await pair.newAdmin(pair.east);
  const clients = [admin, via(pair.west, admin), admin, via(pair.west, admin)];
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
  const admin = await pair.newAdmin(pair.east);
  const id = await createSession(admin, { title: 'Stale' });
  const editor = new Client(pair.database.env.DATABASE_URL);
  await editor.connect();
  await editor.query(`BEGIN; UPDATE game_sessions SET title = 'Wanted' WHERE id = '${id}'`);
  const answer = admin.ask(`mutation {
    bulkDeleteGameSessions(filter: { title: { equals: "Stale" } }, expectedCount: 1) { userErrors { code } }
  }`);
  await eventually(async () =>
    expect(
      await pair.sql(
        "SELECT 1 FROM pg_stat_activity WHERE wait_event = 'transactionid' AND datname = current_database()",
      ),
    ).toHaveLength(1),
  );
  await editor.query('COMMIT').finally(() => editor.end());

  expect(await answer).toEqual({ userErrors: [{ code: 'CONFLICT' }] });
  expect(await admin.ask(GAME_SESSION, { id })).toMatchObject({ title: 'Wanted' });
});

test('joins, leaves, approvals, removals, resizes and deletions racing over a series keep every rule', async () => {
  const host = await signUp(pair.east);
  const players = await pair.crowd(14);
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
      const gameMaster = via(index % 2 ? pair.east : pair.west, host);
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
    expect(await pair.sql(BROKEN_ROSTERS)).toEqual([]);
  }
  expect(
    (await pair.sql("SELECT 1 FROM notifications WHERE kind = 'PROMOTED'")).length,
  ).toBeGreaterThan(0);
});

test('processes that look for due reminders at the same moment send each once', async () => {
  const host = await signUp(pair.east);
  const soon = { localStart: null, scheduledAt: new Date(Date.now() + 1_800_000).toISOString() };
  for (let count = 0; count < 5; count += 1) await createSession(host, soon);
  const others = await Promise.all([0, 1].map(() => openServices(loadConfig(pair.database.env))));
  await Promise.all([...others, ...others].map(({ services }) => sendDueReminders(services)));
  await Promise.all(others.map(({ close }) => close()));
  expect(
    await pair.sql(
      `SELECT 1 FROM notifications WHERE kind = 'REMINDER' AND user_id = '${host.id}'`,
    ),
  ).toHaveLength(5);
});

test('50 players racing for 5 seats get exactly 5, and the rest SESSION_FULL', async () => {
  const host = await signUp(pair.east);
  const players = await pair.crowd(50);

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

test('joins racing a shrink and the deletion of their characters leave no stray seat', async () => {
  const host = await signUp(pair.east);
  const ids = [await createSession(host), await createSession(host)];
  const players = await pair.crowd(10);

  await Promise.all([
    host.ask(UPDATE_SESSION, { id: ids[0], input: { maxPlayers: 2 } }),
    ...players.flatMap(({ client, characterId }) => [
      ...ids.map((id) => via(pair.east, client).ask(JOIN, { id, characterId })),
      via(pair.west, client).ask(DELETE_CHARACTER, { id: characterId }),
    ]),
  ]);
  for (const id of ids) expect((await host.ask(GAME_SESSION, { id })).seats).toEqual([]);
});

test("changes to a sheet that race their actor's deletion get no internal error", async () => {
  const player = await signUp(pair.east);
  for (let round = 0; round < 10; round += 1) {
    const host = await signUp(pair.east);
    const characterId = await takeSeat(player, await createSession(host));
    const racer = via(pair.west, host);
    let isDeleted = false;
    const adjust = async (by: number) => {
      const answers = [];
      const mutation = `mutation { adjustHp(characterId: "${characterId}", by: ${by}) { userErrors { code } } }`;
      while (!isDeleted) answers.push(await racer.send(mutation));
      return answers;
    };
    const [deletion, ...answers] = await Promise.all([
      host
        .ask(DELETE_ACCOUNT, { input: { currentPassword: PASSWORD } })
        .finally(() => (isDeleted = true)),
      ...[1, -1, 1, -1].map(adjust),
    ]);
    expect(deletion.userErrors).toEqual([]);
    expect(JSON.stringify(answers)).not.toMatch(/INTERNAL_SERVER_ERROR|UNAVAILABLE/);
  }
});

test('a character made while an admin renames a skill has it under one name', async () => {
  const admin = await pair.newAdmin(pair.east);
  const players = await Promise.all([1, 2, 3, 4].map(() => signUp(pair.west)));
  const skills = await admin.ask('{ skills { id name stat description } }');
  const { id, stat, description } = skills.find(({ name }) => name === 'STUDY');
  const input = await characterChoices(admin, { className: 'Medic', background: 'Uptown' });
  const makeCharacter = async (player) => {
    const { character } = await act(
      player,
      'createCharacter',
      { input },
      'character { skills { name value } }',
    );
    const renamed = character.skills.filter(({ name }) => ['STUDY', 'LORE'].includes(name));
    return renamed.map(({ value }) => value);
  };
  const undisturbed = await makeCharacter(admin);
  expect(undisturbed).toEqual([2]);

  const rename = (name: string) =>
    admin.ask(update('Skill'), { id, input: { name, stat, description } });
  let isDone = false;
  const renaming = (async () => {
    while (!isDone)
      for (const name of ['LORE', 'STUDY']) expect((await rename(name)).userErrors).toEqual([]);
  })();
  const made = await Promise.all(
    players.map(async (player) => {
      const values = [];
      for (let count = 0; count < 30; count += 1) values.push(await makeCharacter(player));
      return values;
    }),
  ).finally(() => (isDone = true));
  await renaming;
  expect(made.flat()).toEqual(Array(120).fill(undisturbed));
});
