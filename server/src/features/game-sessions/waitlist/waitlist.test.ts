import fc from 'fast-check';
import {
  createCharacter,
  createSession,
  PASSWORD,
  takeSeat,
  updateSession,
  type Player,
} from '../../../../test/factories';
import {
  act,
  arrive,
  BROKEN_ROSTERS,
  refusalOf,
  rosterOf,
  sessionOf,
  verifiedPlayer,
} from '../../../../test/hosting';
import { DELETE_ACCOUNT, DELETE_CHARACTER, ROSTER_CHANGED } from '../../../../test/operations';
import { useTestSite } from '../../../../test/test-site';

const site = useTestSite();
let host: Player;
beforeAll(async () => {
  host = await verifiedPlayer(site);
});

/** A table for two, with A and B seated and C and D in line. */
async function fullTable(details = {}) {
  const id = await createSession(host, { maxPlayers: 2, ...details });
  const players: Player[] = [];
  for (const name of 'ABCD') {
    const player = await verifiedPlayer(site);
    await arrive(player, id, name);
    players.push(player);
  }
  return { id, gameSessionId: id, a: players[0]!, b: players[1]!, c: players[2]!, d: players[3]! };
}

type Table = Awaited<ReturnType<typeof fullTable>>;

test('a full table refuses a plain join, and gives places in line that everyone can see', async () => {
  const { id, gameSessionId, d } = await fullTable();
  const late = await verifiedPlayer(site);
  const characterId = await createCharacter(late);
  expect(await refusalOf(late, 'joinGameSession', { gameSessionId, characterId })).toEqual([
    'sessionFull',
  ]);
  expect(
    await sessionOf(late, id, 'viewerCanJoin viewerCanWait waitlist { position characterName }'),
  ).toEqual({
    viewerCanJoin: false,
    viewerCanWait: true,
    waitlist: [
      { position: 1, characterName: 'C' },
      { position: 2, characterName: 'D' },
    ],
  });
  expect(await arrive(d, id, 'Again')).toBe('WAITLISTED');
  expect(await rosterOf(host, id)).toEqual([
    ['A', 'B'],
    ['C', 'D'],
  ]);
});

test.each<[string, (table: Table) => Promise<unknown>]>([
  ['leaving', ({ a, gameSessionId }) => act(a, 'leaveGameSession', { gameSessionId })],
  [
    'removal',
    ({ a, gameSessionId }) => act(host, 'removePlayer', { gameSessionId, playerId: a.id }),
  ],
  [
    'a deleted character',
    async ({ a }) =>
      a.ask(DELETE_CHARACTER, (await a.ask('{ characters { nodes { id } } }')).nodes[0]),
  ],
  ['a deleted account', ({ a }) => a.ask(DELETE_ACCOUNT, { input: { currentPassword: PASSWORD } })],
  ['one more seat', ({ id }) => updateSession(host, id, { maxPlayers: 3 })],
])('a seat freed by %s goes to the first in line, who is told', async (_cause, free) => {
  const table = await fullTable();
  await free(table);
  const [seated, waiting] = await rosterOf(host, table.id);
  expect([seated!.at(-1), waiting]).toEqual(['C', ['D']]);
  expect(await table.c.ask('{ notifications { nodes { kind } } }')).toEqual({
    nodes: [{ kind: 'PROMOTED' }],
  });
  await site.outbox.waitFor(table.c.email, 'You have a seat');
});

test('the line can be reordered by the Journey Master alone, live', async () => {
  const { id, gameSessionId, a, d } = await fullTable();
  const watcher = d.watch(ROSTER_CHANGED, { id });
  await watcher.next();
  const move = { gameSessionId, playerId: d.id, position: -3 };
  expect(await refusalOf(d, 'moveOnWaitlist', move)).toEqual(['notGameMaster']);
  await act(host, 'moveOnWaitlist', move);
  expect(await watcher.next()).toMatchObject({ kind: 'UPDATED' });
  await act(a, 'leaveGameSession', { gameSessionId });
  expect(await rosterOf(host, id)).toEqual([['B', 'D'], ['C']]);
  await watcher.close();
});

test('requests are private, and are seated, lined up or declined', async () => {
  const { id, gameSessionId, a, b, c, d } = await fullTable({ requiresApproval: true });
  const selection = 'requests { characterName } viewerWaitlistEntry { isApproved }';
  expect(await sessionOf(a, id, selection)).toEqual({
    requests: [],
    viewerWaitlistEntry: { isApproved: false },
  });
  expect((await sessionOf(host, id, selection)).requests).toHaveLength(4);
  expect(await refusalOf(a, 'approveRequest', { gameSessionId, playerId: a.id })).toEqual([
    'notGameMaster',
  ]);

  for (const player of [c, b, a])
    await act(host, 'approveRequest', { gameSessionId, playerId: player.id });
  await act(host, 'removePlayer', { gameSessionId, playerId: d.id, reason: 'Next time!' });
  expect(await rosterOf(a, id)).toEqual([['C', 'B'], ['A']]);
  await site.outbox.waitFor(a.email, 'on the waitlist');
  expect((await site.outbox.waitFor(d.email, 'No seat')).text).toContain('Next time!');
});

test('turning approval off lets requests in, in their order', async () => {
  const { id } = await fullTable({ requiresApproval: true });
  await updateSession(host, id, { requiresApproval: false });
  expect(await rosterOf(host, id)).toEqual([
    ['A', 'B'],
    ['C', 'D'],
  ]);
});

test('someone outside the level range is passed over, until they swap character', async () => {
  const { id, gameSessionId, a, c } = await fullTable();
  await updateSession(host, id, { minLevel: 3, maxLevel: 5 });
  await act(a, 'leaveGameSession', { gameSessionId });
  expect(await rosterOf(host, id)).toEqual([['B'], ['C', 'D']]);
  expect(await arrive(a, id)).toBe('levelOutOfRange');

  const characterId = await createCharacter(c, { name: 'Veteran' });
  expect(await refusalOf(c, 'swapCharacter', { gameSessionId, characterId })).toEqual([
    'levelOutOfRange',
  ]);
  await site.sql('UPDATE characters SET level = 4 WHERE id = $1', [characterId]);
  await act(c, 'swapCharacter', { gameSessionId, characterId });
  expect(await rosterOf(host, id)).toEqual([['B', 'Veteran'], ['D']]);
  expect(await refusalOf(host, 'updateGameSession', { id, input: { maxLevel: 2 } })).toEqual([
    'levelRangeReversed',
  ]);
});

test('a barred player can neither join nor wait, until the bar is lifted', async () => {
  const { id, gameSessionId, a, b } = await fullTable();
  await act(host, 'removePlayer', { gameSessionId, playerId: a.id, bar: true });
  expect(await arrive(a, id)).toBe('barred');
  expect(await sessionOf(b, id, 'barredUsers { id }')).toEqual({ barredUsers: [] });
  expect(await sessionOf(host, id, 'barredUsers { id }')).toEqual({ barredUsers: [{ id: a.id }] });
  await act(host, 'removeGuest', { gameSessionId, userId: a.id });
  expect(await arrive(a, id)).toBe('WAITLISTED');
});

test('attendance is marked by the Journey Master, and seen by members alone', async () => {
  const { id, gameSessionId, a, b, c } = await fullTable();
  await updateSession(host, id, { status: 'COMPLETED' });
  const mark = { gameSessionId, playerId: a.id, attendance: '#ABSENT' };
  expect(await refusalOf(a, 'markAttendance', mark)).toEqual(['notGameMaster']);
  await act(host, 'markAttendance', mark);
  expect((await sessionOf(b, id, 'seats { attendance }')).seats).toEqual([
    { attendance: 'ABSENT' },
    { attendance: null },
  ]);
  expect((await sessionOf(c, id, 'seats { attendance }')).seats).toEqual(
    Array(2).fill({ attendance: null }),
  );
});

test('a session is handed over only when the offer is accepted, which frees that seat', async () => {
  const { id, gameSessionId, a, b, d } = await fullTable();
  await updateSession(host, id, { isPublic: false });
  expect(await refusalOf(host, 'offerHandover', { gameSessionId, userId: d.id })).toEqual([
    'notCompanion',
  ]);
  await act(host, 'offerHandover', { gameSessionId, userId: a.id });
  expect(await refusalOf(b, 'answerHandover', { gameSessionId, accepts: true })).toEqual([
    'noHandover',
  ]);
  expect(await sessionOf(a, id, 'viewerCanEdit')).toEqual({ viewerCanEdit: false });

  await act(a, 'answerHandover', { gameSessionId, accepts: true });
  expect(await sessionOf(host, id, 'viewerCanEdit gameMaster { id }')).toEqual({
    viewerCanEdit: false,
    gameMaster: { id: a.id },
  });
  expect(await rosterOf(a, id)).toEqual([['B', 'C'], ['D']]);
  await site.outbox.waitFor(b.email, 'A new Journey Master');
});

test('a table says which skills it lacks, and which of my sessions it clashes with', async () => {
  const player = await verifiedPlayer(site);
  const at = (time: string) =>
    createSession(host, { title: time, localStart: `2098-01-01T${time}`, durationMinutes: 120 });
  const [id, overlapping, adjoining] = [await at('15:00'), await at('16:59'), await at('13:00')];
  for (const other of [overlapping, adjoining]) await takeSeat(player, other);
  expect(await sessionOf(player, id, 'viewerClashes { title }')).toEqual({
    viewerClashes: [{ title: '16:59' }],
  });

  const missing = async (session: string) =>
    (await sessionOf(player, session, 'missingSkills { name }')).missingSkills.map(
      ({ name }) => name,
    );
  expect(await missing(id)).toHaveLength(15);
  expect(await missing(overlapping)).toContain('STUDY');
  expect(await missing(overlapping)).not.toContain('MAGIC');
});

test('no sequence of changes overbooks, seats anyone twice, or leaves a seat free while someone eligible waits', async () => {
  const players: { client: Player; characterId: string }[] = [];
  for (const level of [1, 1, 1, 2, 2, 3]) {
    const client = await verifiedPlayer(site);
    const characterId = await createCharacter(client);
    await site.sql('UPDATE characters SET level = $1 WHERE id = $2', [level, characterId]);
    players.push({ client, characterId });
  }
  const kinds = [
    'join',
    'wait',
    'wait',
    'wait',
    'leave',
    'approve',
    'remove',
    'resize',
    'approval',
    'levels',
  ] as const;
  const move = fc.record({
    kind: fc.constantFrom(...kinds),
    who: fc.nat(5),
    number: fc.integer({ min: 1, max: 3 }),
  });
  const promotions = () => site.count("notifications WHERE kind = 'PROMOTED'");
  const promotionsBefore = await promotions();

  const property = fc.asyncProperty(
    fc.array(move, { minLength: 20, maxLength: 20 }),
    async (moves) => {
      const id = await createSession(host, { maxPlayers: 2 });
      for (const { kind, who, number } of moves) {
        const { client, characterId } = players[who]!;
        const [own, theirs] = [
          { gameSessionId: id, characterId },
          { gameSessionId: id, playerId: client.id },
        ];
        const edit = (input: object) => act(host, 'updateGameSession', { id, input });
        await {
          join: () => act(client, 'joinGameSession', own),
          wait: () => act(client, 'joinWaitlist', own),
          leave: () => act(client, 'leaveGameSession', { gameSessionId: id }),
          approve: () => act(host, 'approveRequest', theirs),
          remove: () => act(host, 'removePlayer', theirs),
          resize: () => edit({ maxPlayers: number + 1 }),
          approval: () => edit({ requiresApproval: number === 1 }),
          levels: () => edit({ minLevel: number === 3 ? 2 : 1 }),
        }[kind]();
        expect(await site.sql(BROKEN_ROSTERS)).toEqual([]);
      }
    },
  );
  await fc.assert(property, { seed: 5, numRuns: 12, endOnFailure: true });
  expect(await promotions()).toBeGreaterThan(promotionsBefore);
});
