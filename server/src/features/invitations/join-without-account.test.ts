import { randomUUID } from 'node:crypto';
import { STORAGE_LIMITS } from '../../../../rules/storage-limits';
import {
  addMember,
  campaignOf,
  complete,
  createCampaign,
  createPoll,
} from '../../../test/campaigns';
import {
  createSession,
  PASSWORD,
  takeSeat,
  updateSession,
  type Player,
} from '../../../test/factories';
import { feedOf, tableOf } from '../../../test/fight';
import { act, perform, refusalOf, sessionOf } from '../../../test/hosting';
import { arriveByLink, newcomerInput, openLink } from '../../../test/newcomers';
import { useTestSite } from '../../../test/test-site';
import { runHourlyUpkeep } from '../../app/housekeeping';

const site = useTestSite();
let host: Player;
let gameSessionId: string;
let token: string;
beforeEach(async () => {
  await site.sql('DELETE FROM throttles');
  host = await site.player();
  gameSessionId = await createSession(host, { isPublic: false, maxPlayers: 2 });
  token = await openLink(host, gameSessionId);
});

const seats = async () =>
  (
    await sessionOf(
      host,
      gameSessionId,
      'seats { characterClass player { id displayName isTemporary } }',
    )
  ).seats;
const join = (client, more = {}) =>
  refusalOf(client, 'joinWithoutAccount', newcomerInput(token, more));
const logIn = (client, { email }: Player) =>
  refusalOf(client, 'signIn', { input: { email, password: PASSWORD } });

test('a visitor is seated with a ready-made character, and can talk and roll', async () => {
  const kerry = await arriveByLink(site, token);
  expect(await seats()).toEqual([
    { characterClass: 'Medic', player: { id: kerry.id, displayName: 'Kerry', isTemporary: true } },
  ]);
  await perform(kerry, 'postMessage', { gameSessionId, body: 'Hello' });
  await perform(kerry, 'roll', {
    input: { gameSessionId, characterId: kerry.characterId, skill: 'STUDY' },
  });
  expect(await feedOf(host, gameSessionId)).toHaveLength(2);

  const { scheduledAt } = await sessionOf(kerry, gameSessionId, 'scheduledAt');
  const { email, temporaryUntil } = await kerry.ask('{ viewer { email temporaryUntil } }');
  expect([email, Date.parse(temporaryUntil) - Date.parse(scheduledAt)]).toEqual([
    null,
    30 * 86_400_000,
  ]);
  expect([await join(kerry, { readyCharacterId: 'mystic' }), (await seats()).length]).toEqual([
    [],
    1,
  ]);
});

test('a refusal makes nobody', async () => {
  const before = await site.count('users');
  const visitor = site.visitor();
  expect([
    await join(visitor, { name: ' ' }),
    await join(visitor, { readyCharacterId: 'wizard' }),
    await join(visitor, { token: 'unknown' }),
    await join(host),
  ]).toEqual([['displayNameRequired'], ['recordNotFound'], ['invitationGone'], ['hasAccount']]);
  await perform(host, 'createInvitationLink', { gameSessionId });
  expect(await join(visitor)).toEqual(['linkNeedsAccount']);
  expect(await site.count('users')).toBe(before);

  await openLink(host, gameSessionId);
  const results = await Promise.all([1, 2, 3].map(() => join(site.visitor())));
  expect(results.flat()).toEqual(['sessionFull']);
  expect(await site.count('users')).toBe(before + 2);
});

test('one link admits only so many in an hour', async () => {
  const results = [];
  for (let count = 0; count < 31; count += 1)
    results.push(await join(site.visitor(), { readyCharacterId: 'none' }));
  expect(results.slice(-2)).toEqual([['recordNotFound'], ['rateLimited']]);
});

test('whoever the host removes cannot come back by the link, and a withdrawn link admits nobody', async () => {
  const kerry = await arriveByLink(site, token);
  await perform(host, 'removePlayer', { gameSessionId, playerId: kerry.id });
  expect(await join(kerry)).toEqual(['invitationGone']);
  const { invitationLinks } = await sessionOf(host, gameSessionId, 'invitationLinks { id }');
  await perform(host, 'revokeInvitationLink', { gameSessionId, linkId: invitationLinks[0].id });
  expect([await join(site.visitor()), await seats()]).toEqual([['invitationGone'], []]);
});

test('they reach their own table, and no public session or part of its campaign', async () => {
  const campaignId = await createCampaign(host);
  const [own, later, open] = [
    await createSession(host, { campaignId }),
    await createSession(host, { campaignId }),
    await createSession(host),
  ];
  const poll = await createPoll(host, { campaignId });
  await perform(host, 'postMessage', { campaignId, body: 'For members' });
  const kerry = await arriveByLink(site, await openLink(host, own));

  const { nodes } = await kerry.ask('{ gameSessions { nodes { id campaign { id } } } }');
  expect(nodes).toEqual([{ id: own, campaign: null }]);
  const listed = await kerry.ask('{ gameSessions(filter: { isPublic: true }) { nodes { id } } }');
  expect(listed.nodes).not.toContainEqual({ id: open });
  for (const id of [later, open]) expect(await sessionOf(kerry, id, 'id')).toBeNull();
  expect(await kerry.ask(`{ messages(campaignId: "${campaignId}") { totalCount } }`)).toBeNull();
  expect(await kerry.ask(`{ poll(id: "${poll.id}") { id } }`)).toBeNull();
  const { characterId } = kerry;
  expect(await refusalOf(kerry, 'joinGameSession', { gameSessionId: open, characterId })).toEqual([
    'sessionNotFound',
  ]);
  const statuses = [];
  for (const path of [
    '/my-data.json',
    `/campaigns/${campaignId}/export.zip`,
    '/admin/site.ctbackup',
  ])
    statuses.push((await kerry.download(path)).status);
  expect(statuses).toEqual([200, 401, 401]);
});

test('nobody can make them a host or staff, and they get no mail', async () => {
  const { id: userId } = await arriveByLink(site, token);
  const admin = await site.player('ADMIN');
  expect([
    await refusalOf(host, 'offerHandover', { gameSessionId, userId }),
    await refusalOf(admin, 'assignGameMaster', { gameSessionId, userId }),
    await refusalOf(admin, 'setUserRole', { userId, role: '#MOD' }),
    await refusalOf(admin, 'createPasswordResetLink', {
      userId,
      input: { currentPassword: PASSWORD },
    }),
  ]).toEqual(Array(4).fill(['hasNoAccount']));
  const found = await admin.ask(
    '{ users(filter: { search: "kerry" }, first: 100) { nodes { id } } }',
  );
  expect(found.nodes).toContainEqual({ id: userId });

  await perform(host, 'updateGameSession', { id: gameSessionId, input: { status: '#CANCELLED' } });
  await site.runDelayedJobs();
  expect(await site.count("pgboss.job WHERE state = 'failed' OR retry_count > 0")).toBe(0);
});

test('signing up keeps their name, character and seat', async () => {
  const kerry = await arriveByLink(site, token);
  await perform(kerry, 'signUp', { input: { email: 'kerry@example.com', password: PASSWORD } });
  expect(
    await kerry.ask('{ viewer { email temporaryUntil characters { nodes { id } } } }'),
  ).toEqual({
    email: 'kerry@example.com',
    temporaryUntil: null,
    characters: { nodes: [{ id: kerry.characterId }] },
  });
  expect(await seats()).toMatchObject([
    { player: { id: kerry.id, displayName: 'Kerry', isTemporary: false } },
  ]);
  expect(await createSession(kerry)).toEqual(expect.any(String));
});

test('logging in gives the account their character, seat and history', async () => {
  const [kerry, account] = [await arriveByLink(site, token), await site.player()];
  const { characterId } = kerry;
  await perform(kerry, 'postMessage', { gameSessionId, body: 'Hello' });
  await perform(host, 'postMessage', { gameSessionId, body: 'Psst', toUserId: kerry.id });
  await perform(kerry, 'adjustHp', { characterId, by: -1 });
  await perform(kerry, 'spendNarrativeControl', { gameSessionId, spend: '#DETAIL' });
  await perform(kerry, 'setBlocked', { userId: account.id, isBlocked: true });

  expect(await logIn(kerry, account)).toEqual([]);
  expect(await seats()).toMatchObject([{ characterClass: 'Medic', player: { id: account.id } }]);
  expect(await feedOf(account, gameSessionId)).toHaveLength(3);
  const sheet = await account.ask(
    `{ character(id: "${characterId}") { viewerIsOwner history { totalCount } } }`,
  );
  expect(sheet).toEqual({ viewerIsOwner: true, history: { totalCount: 2 } });
  expect(await site.count(`users WHERE id = '${kerry.id}'`)).toBe(0);
});

describe("a visitor at a campaign's table", () => {
  let campaignId: string;
  let first: string;
  const addDate = (localStart: string) => createSession(host, { campaignId, localStart });
  const seatedIn = async (id: string) =>
    (await sessionOf(host, id, 'seats { characterClass }')).seats.map(
      (seat) => seat.characterClass,
    );
  const roleOf = async (client) => (await campaignOf(client, campaignId, 'viewerRole'))?.viewerRole;
  const signUp = (client) =>
    perform(client, 'signUp', {
      input: { email: `${randomUUID()}@example.com`, password: PASSWORD },
    });
  beforeEach(async () => {
    campaignId = await createCampaign(host);
    first = await addDate('2099-01-01T19:00');
  });

  test.each(['signing up', 'logging in'])('joins its party by %s', async (how) => {
    const kerry = await arriveByLink(site, await openLink(host, first));
    await complete(host, first, 'Done.');
    const second = await addDate('2099-01-08T19:00');
    expect(await seatedIn(second)).toEqual([]);
    if (how === 'signing up') await signUp(kerry);
    else expect(await logIn(kerry, await site.player())).toEqual([]);
    expect(await roleOf(kerry)).toBe('MEMBER');
    expect(await seatedIn(second)).toEqual(['Medic']);
    expect(await seatedIn(await addDate('2099-01-15T19:00'))).toEqual(['Medic']);
  });

  test.each(['removed', 'blocked'])('does not join as an account that was %s', async (how) => {
    const account = await site.player();
    const userId = account.id;
    if (how === 'blocked') await perform(host, 'setBlocked', { userId, isBlocked: true });
    else {
      await addMember(host, account, campaignId);
      await perform(host, 'removeCampaignMember', { campaignId, userId });
    }
    const kerry = await arriveByLink(site, await openLink(host, first));
    await complete(host, first, 'Done.');
    expect(await logIn(kerry, account)).toEqual([]);
    expect(await roleOf(kerry)).toBeFalsy();
  });

  test("comes back with their own character, but not with another's", async () => {
    const kerry = await arriveByLink(site, await openLink(host, first));
    const second = await addDate('2099-01-08T19:00');
    const own = { readyCharacterId: null, characterId: kerry.characterId };
    const input = newcomerInput(await openLink(host, second), own);
    expect(await refusalOf(site.visitor(), 'joinWithoutAccount', input)).toEqual([
      'characterNotFound',
    ]);
    await perform(kerry, 'joinWithoutAccount', input);
    expect(await seatedIn(second)).toEqual(['Medic']);
    expect(await site.count(`characters WHERE owner_id = '${kerry.id}'`)).toBe(1);
  });
});

test('a game that has moved keeps its visitors until after its new date', async () => {
  const kerry = await arriveByLink(site, token);
  await updateSession(host, gameSessionId, { localStart: '2099-12-01T12:00', timeZone: 'UTC' });
  await site.sql('UPDATE users SET temporary_until = now() WHERE id = $1', [kerry.id]);
  await runHourlyUpkeep(site.server.services);
  expect(await kerry.ask('{ viewer { temporaryUntil } }')).toEqual({
    temporaryUntil: '2099-12-31T12:00:00.000Z',
  });
});

test('logging in cannot take an account past a limit, and a refusal loses nothing', async () => {
  const [kerry, account] = [await arriveByLink(site, token), await site.player()];
  await site.sql(
    `INSERT INTO messages (game_session_id, author_id, body)
     SELECT $1, $2, 'Hi' FROM generate_series(1, ${STORAGE_LIMITS.messages})`,
    [await createSession(account), account.id],
  );
  await perform(kerry, 'postMessage', { gameSessionId, body: 'Hello' });
  expect(await logIn(kerry, account)).toEqual(['tooManyMessages']);
  expect(await seats()).toMatchObject([{ player: { id: kerry.id } }]);
  await site.sql('DELETE FROM messages WHERE author_id = $1', [account.id]);
  expect(await logIn(kerry, account)).toEqual([]);
});

test.each(['runs it', 'has a seat', 'is blocked'])(
  'logging in to an account that %s frees their seat',
  async (what) => {
    const kerry = await arriveByLink(site, token);
    const account = what === 'runs it' ? host : await site.player();
    if (what === 'is blocked')
      await perform(host, 'setBlocked', { userId: account.id, isBlocked: true });
    if (what === 'has a seat') {
      await act(account, 'acceptInvitation', { token });
      await takeSeat(account, gameSessionId);
    }
    expect(await logIn(kerry, account)).toEqual([]);
    const left = what === 'has a seat' ? 1 : 0;
    expect(await seats()).toHaveLength(left);
    expect(
      await site.sql('SELECT seats_taken FROM game_sessions WHERE id = $1', [gameSessionId]),
    ).toEqual([{ seats_taken: left }]);
    expect(
      await account.ask(`{ character(id: "${kerry.characterId}") { viewerIsOwner } }`),
    ).toEqual({ viewerIsOwner: true });
  },
);

test('whoever is unclaimed is erased when their time is up, and can go sooner', async () => {
  const [late, early] = [await arriveByLink(site, token), await arriveByLink(site, token)];
  await site.sql(
    "UPDATE game_sessions SET scheduled_at = now() - interval '31 days' WHERE id = $1",
    [gameSessionId],
  );
  await site.sql("UPDATE users SET temporary_until = now() - interval '1 minute' WHERE id = $1", [
    late.id,
  ]);
  await runHourlyUpkeep(site.server.services);
  expect(await seats()).toMatchObject([{ player: { id: early.id } }]);
  expect(await late.ask('{ viewer { id } }')).toBeNull();
  await perform(early, 'deleteAccount', { input: {} });
  expect(await site.count(`characters WHERE owner_id IN ('${late.id}', '${early.id}')`)).toBe(0);
});

test('a visitor answers an open poll by name, and takes the seat that booking it holds', async () => {
  const poll = await createPoll(host, {});
  const closed = await createPoll(host, { gameSessionId });
  const visitor = site.visitor();
  const enter = (pollId: string) =>
    refusalOf(visitor, 'enterPollWithoutAccount', { pollId, input: { name: 'Kerry' } });
  expect(await visitor.ask(`{ pollInvitation(id: "${closed.id}") { title } }`)).toBeNull();
  expect([await enter(closed.id), await enter(poll.id)]).toEqual([['pollNotFound'], []]);

  const [optionId] = poll.optionIds;
  await perform(visitor, 'votePoll', { optionId, answer: '#YES' });
  const input = { startsCampaign: true };
  const { gameSession } = await perform(
    host,
    'bookPoll',
    { optionId, input },
    'gameSession { id }',
  );
  const { character } = await perform(
    visitor,
    'takeReadyCharacter',
    { readyCharacterId: 'mystic' },
    'character { id }',
  );
  const seat = { gameSessionId: gameSession.id, characterId: character.id };
  expect(await perform(visitor, 'joinGameSession', seat, 'outcome')).toMatchObject({
    outcome: 'SEATED',
  });
  expect(await site.count('campaign_members JOIN users ON id = user_id WHERE email IS NULL')).toBe(
    0,
  );
});

test("a poll's host removes one visitor and withdraws its link, and can still book it", async () => {
  const {
    id: pollId,
    optionIds: [optionId],
  } = await createPoll(host, {});
  const [kerry, troll] = [site.visitor(), site.visitor()];
  const enter = (visitor, name: string) =>
    refusalOf(visitor, 'enterPollWithoutAccount', { pollId, input: { name } });
  const vote = (visitor) => refusalOf(visitor, 'votePoll', { optionId, answer: '#YES' });
  const setClosed = (who, isClosed) => refusalOf(who, 'setPollClosed', { pollId, isClosed });
  await enter(kerry, 'Kerry');
  await enter(troll, 'Troll');
  await Promise.all([vote(kerry), vote(troll)]);
  const { id: userId } = await troll.ask('{ viewer { id } }');

  const other = await site.player();
  expect(await setClosed(other, true)).toEqual(['notPollHost']);
  expect(await refusalOf(other, 'removePollPerson', { pollId, userId })).toEqual(['notPollHost']);
  await perform(host, 'removePollPerson', { pollId, userId });
  await setClosed(host, true);
  expect(await vote(troll)).toEqual(['pollClosed']);
  expect(await enter(site.visitor(), 'Troll 2')).toEqual(['pollClosed']);
  await setClosed(host, false);
  expect(await vote(kerry)).toEqual([]);
  await setClosed(host, true);

  const { gameSession } = await perform(
    host,
    'bookPoll',
    { optionId },
    'gameSession { heldFor { displayName } }',
  );
  expect(gameSession.heldFor).toEqual([{ displayName: 'Kerry' }]);
  expect(await setClosed(host, false)).toEqual(['pollClosed']);
});

test('two who pick the same character get different names, and arrive in the first zone', async () => {
  await perform(host, 'updateScene', {
    gameSessionId,
    input: { zones: [{ name: 'Door' }, { name: 'Yard' }] },
  });
  for (let count = 0; count < 2; count += 1) await arriveByLink(site, token);
  const { scene, turnOrder } = await tableOf(
    host,
    gameSessionId,
    'scene { zones { id } } turnOrder { name zoneId }',
  );
  const [{ name }] = turnOrder;
  expect(turnOrder).toEqual(
    [name, `${name} 2`].map((each) => ({ name: each, zoneId: scene.zones[0].id })),
  );
  expect(await site.visitor().ask(`{ invitation(token: "${token}") { isFull } }`)).toEqual({
    isFull: true,
  });
});
