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
  seriesIds,
  sessionOf,
  verifiedPlayer,
} from '../../../../test/hosting';
import { useTestSite } from '../../../../test/test-site';

const site = useTestSite();
let admin: Player;
let host: Player;
let member: Player;
let characterId: string;
beforeAll(async () => {
  admin = await site.player('ADMIN');
});
beforeEach(async () => {
  [host, member] = [await site.player(), await verifiedPlayer(site)];
  characterId = await createCharacter(member, { name: 'Ivy' });
});
afterEach(async () => expect(await site.sql(BROKEN_ROSTERS)).toEqual([]));

async function toldOf(player: Player) {
  const { nodes } = await player.ask('{ notifications { nodes { kind text } } }');
  expect(nodes.filter(({ text }) => !/\w \w/.test(text) || /{{|undefined/.test(text))).toEqual([]);
  return nodes.map(({ kind }) => kind).sort();
}

async function auditOf({ id }: Player) {
  const log = await admin.ask(
    `{ auditLog(filter: { userId: "${id}" }) { nodes { change { fields { field } } } } }`,
  );
  return log.nodes.map(({ change }) => change.fields.map(({ field }) => field).join());
}

test('a member is seated in a private session that needs approval, and everyone concerned is told', async () => {
  const gameSessionId = await createSession(host, { isPublic: false, requiresApproval: true });
  expect(await refusalOf(admin, 'seatMember', { gameSessionId, characterId })).toEqual([]);
  expect(await rosterOf(member, gameSessionId)).toEqual([['Ivy'], []]);
  expect([await toldOf(member), await toldOf(host), await auditOf(member)]).toEqual([
    ['SEATED'],
    ['ROSTER_CHANGED'],
    ['seats'],
  ]);
  expect((await site.outbox.waitFor(member.email, 'You have a seat')).attachments).not.toEqual([]);
  expect(await refusalOf(admin, 'seatMember', { gameSessionId, characterId })).toEqual([
    'memberAlreadySeated',
  ]);
});

test('a move happens whole or not at all, and the freed seat goes to whoever waits', async () => {
  const [from, full, barred, high, free] = [
    await createSession(host, { maxPlayers: 2 }),
    await createSession(host, { maxPlayers: 2 }),
    await createSession(host),
    await createSession(host, { minLevel: 5 }),
    await createSession(host),
  ];
  for (const id of [from, barred]) await takeSeat(member, id, characterId);
  await act(host, 'removePlayer', { gameSessionId: barred, playerId: member.id, bar: true });
  for (const name of ['A', 'B']) {
    const other = await site.player();
    for (const id of [from, full]) await arrive(other, id, name);
  }
  const move = (gameSessionId: string, fromGameSessionId = from) =>
    refusalOf(admin, 'seatMember', { gameSessionId, characterId, fromGameSessionId });

  expect(
    [
      await move(full),
      await move(barred),
      await move(high),
      await move(await createSession(member)),
      await move(free, full),
    ].flat(),
  ).toEqual(['sessionFull', 'memberBarred', 'levelOutOfRange', 'memberRunsSession', 'notSeated']);
  expect(await rosterOf(host, from)).toEqual([['Ivy', 'A'], ['B']]);
  expect(await move(free)).toEqual([]);
  expect([await rosterOf(host, from), await rosterOf(host, free)]).toEqual([
    [['A', 'B'], []],
    [['Ivy'], []],
  ]);
  expect(await toldOf(member)).toEqual(['MOVED', 'REMOVED', 'SEATED']);
});

test('a series does not carry a moved member back into the session that they left', async () => {
  const series = { frequency: 'WEEKLY', count: 3, carriesParty: true };
  const ids = await seriesIds(host, await createSession(host, { series }));
  await takeSeat(member, ids[1]!, characterId);
  await act(admin, 'seatMember', { gameSessionId: ids[0], characterId, fromGameSessionId: ids[2] });
  expect(await Promise.all(ids.map(async (id) => (await rosterOf(host, id))[0]))).toEqual([
    ['Ivy'],
    ['Ivy'],
    [],
  ]);
});

test('a seated member is made the game master of the rest of a series', async () => {
  const series = { frequency: 'WEEKLY', count: 3, carriesParty: true };
  const ids = await seriesIds(host, await createSession(host, { series }));
  await takeSeat(member, ids[0]!, characterId);
  expect(
    await refusalOf(admin, 'assignGameMaster', {
      gameSessionId: ids[1],
      userId: member.id,
      andFollowing: true,
    }),
  ).toEqual([]);
  const sessions = await Promise.all(
    ids.map((id) => sessionOf(admin, id, 'gameMaster { id } seats { id }')),
  );
  expect(sessions.map(({ gameMaster, seats }) => [gameMaster.id, seats.length])).toEqual([
    [host.id, 1],
    [member.id, 0],
    [member.id, 0],
  ]);
  expect([await toldOf(member), await toldOf(host)]).toEqual([
    ['MADE_GAME_MASTER'],
    ['HANDED_OVER', 'JOINED'],
  ]);
  expect(await auditOf(member)).toHaveLength(2);
});

test("a session is reopened after its host and a character have gone, with today's names", async () => {
  const [leaver, newHost] = [await site.player(), await site.player()];
  const gameSessionId = await createSession(host);
  await takeSeat(member, gameSessionId, characterId);
  const doomed = await takeSeat(leaver, gameSessionId);
  const reopen = () => refusalOf(admin, 'reopenGameSession', { gameSessionId });
  expect(await reopen()).toEqual(['notCancelled']);

  await updateSession(host, gameSessionId, { status: 'CANCELLED' });
  await act(host, 'deleteAccount', { input: { currentPassword: PASSWORD } });
  await act(leaver, 'deleteCharacter', { id: doomed });
  await act(member, 'renameCharacter', { characterId, name: 'Sister Ivy' });
  expect(await reopen()).toEqual(['needsGameMaster']);
  await act(admin, 'assignGameMaster', { gameSessionId, userId: newHost.id });
  expect(await reopen()).toEqual([]);

  expect(
    await sessionOf(member, gameSessionId, 'status seats { characterName reconfirmation }'),
  ).toEqual({
    status: 'SCHEDULED',
    seats: [{ characterName: 'Sister Ivy', reconfirmation: 'ASKED' }],
  });
  expect((await site.outbox.waitFor(member.email, 'Back on')).text).toContain('confirm');
});

test('a correction is in the history and the audit log, until the account is deleted', async () => {
  const correct = (input: object) => refusalOf(admin, 'correctCharacter', { characterId, input });
  expect(await correct({ name: 'Ivy Green', money: -1 })).toEqual(['outOfRange']);
  expect(await correct({ name: 'Ivy' })).toEqual([]);
  expect(await toldOf(member)).toEqual([]);

  await correct({ name: 'Ivy Green', experience: 300, money: 7, reason: 'A missed award.' });
  expect(
    await member.ask(
      `{ character(id: "${characterId}") { name experience money history { totalCount } } }`,
    ),
  ).toEqual({ name: 'Ivy Green', experience: 300, money: 7, history: { totalCount: 3 } });
  expect([await toldOf(member), await auditOf(member)]).toEqual([
    ['CHARACTER_CORRECTED'],
    ['name,experience,money'],
  ]);
  expect((await site.outbox.waitFor(member.email, 'Ivy Green')).text).toContain('A missed award.');

  await act(member, 'deleteAccount', { input: { currentPassword: PASSWORD } });
  const entries = JSON.stringify(
    await site.sql("SELECT * FROM audit_entries WHERE kind = 'CHARACTER'"),
  );
  expect(entries).toContain(characterId);
  expect(entries).not.toMatch(new RegExp(`Ivy|${member.id}`));
});
