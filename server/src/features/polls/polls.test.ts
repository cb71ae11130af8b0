import {
  addToParty,
  book,
  campaignOf,
  createCampaign,
  createPoll,
  POLL_DATES,
  vote,
} from '../../../test/campaigns';
import {
  createCharacter,
  createSession,
  PASSWORD,
  takeSeat,
  updateSession,
  type Player,
} from '../../../test/factories';
import {
  arrive,
  BROKEN_ROSTERS,
  perform,
  refusalOf,
  rosterOf,
  seriesIds,
  sessionOf,
  verifiedPlayer,
} from '../../../test/hosting';
import { useTestSite } from '../../../test/test-site';
import { sendPollReminders } from './news';

const site = useTestSite();
let host: Player;
let ann: Player;
let ben: Player;
beforeEach(async () => {
  [host, ann, ben] = [await site.player(), await verifiedPlayer(site), await site.player()];
});
afterEach(async () => expect(await site.sql(BROKEN_ROSTERS)).toEqual([]));

const pollOf = (client, id: string, selection: string) =>
  client.ask(`{ poll(id: "${id}") { ${selection} } }`);
const toldOf = async (client) =>
  (await client.ask('{ notifications { nodes { kind } } }')).nodes.map(({ kind }) => kind);

test('answers arrive live, the best date follows them, and the host hears once when all are in', async () => {
  const { id, optionIds } = await createPoll(host, { groupSize: 2 });
  const watcher = host.watch(
    `subscription { pollChanged(pollId: "${id}") { options { yesCount } } }`,
  );
  const before = await watcher.next();
  await vote(ann, optionIds, ['YES', 'IF_NEED_BE']);
  expect((await watcher.next()).options[0].yesCount).toBe(before.options[0].yesCount + 1);
  await watcher.close();
  expect(await pollOf(ben, id, 'bestOptionId')).toEqual({ bestOptionId: optionIds[0] });
  expect(await toldOf(host)).toEqual([]);

  await vote(ben, optionIds, ['NO', 'IF_NEED_BE']);
  await vote(ben, optionIds, ['NO', 'YES']);
  expect(await pollOf(ann, id, 'bestOptionId peopleCount')).toEqual({
    bestOptionId: optionIds[1],
    peopleCount: 2,
  });
  expect(await toldOf(host)).toEqual(['POLL_ANSWERED']);
});

test('booking seats those who can come, holds a seat for one with no character, and mails the date', async () => {
  const { id, optionIds } = await createPoll(host, {
    session: { maxPlayers: 2, directions: '12 Example Lane' },
  });
  const [cannot, latecomer] = [await site.player(), await site.player()];
  await createCharacter(ann, { name: 'Ann' });
  await vote(ann, optionIds, ['YES']);
  await vote(ben, optionIds, ['IF_NEED_BE']);
  await vote(cannot, optionIds, ['NO']);
  expect(await refusalOf(ann, 'bookPoll', { optionId: optionIds[0] })).toEqual(['notPollHost']);

  const gameSessionId = await book(host, optionIds[0]);
  expect(
    await sessionOf(
      ben,
      gameSessionId,
      'scheduledAt isPublic directions campaign { id } heldFor { id }',
    ),
  ).toEqual({
    scheduledAt: POLL_DATES[0],
    isPublic: false,
    directions: null,
    campaign: null,
    heldFor: [{ id: ben.id }],
  });
  expect(await pollOf(cannot, id, 'isOpen bookedSession { id }')).toEqual({
    isOpen: false,
    bookedSession: null,
  });
  expect(await toldOf(cannot)).toEqual(['POLL_BOOKED']);
  await site.runDelayedJobs();
  const [letter] = (await site.outbox.lettersTo(ann.email)).slice(-1);
  expect(letter.attachments[0].content.toString()).toContain('DTSTART:20990507T230000Z');

  await updateSession(host, gameSessionId, { isPublic: true });
  expect(await arrive(latecomer, gameSessionId, 'Late')).toBe('WAITLISTED');
  expect(await arrive(ben, gameSessionId, 'Ben')).toBe('SEATED');
  expect(await rosterOf(host, gameSessionId)).toEqual([['Ann', 'Ben'], ['Late']]);
});

test('a held seat that is given up, or whose account is deleted, goes to the next in line', async () => {
  const { optionIds } = await createPoll(host, { session: { maxPlayers: 2, isPublic: true } });
  for (const voter of [ann, ben]) await vote(voter, optionIds, ['YES']);
  const gameSessionId = await book(host, optionIds[0]);
  for (const name of ['A', 'B']) await arrive(await site.player(), gameSessionId, name);
  await perform(ann, 'leaveGameSession', { gameSessionId });
  await perform(ben, 'deleteAccount', { input: { currentPassword: PASSWORD } });
  expect(await rosterOf(host, gameSessionId)).toEqual([['A', 'B'], []]);
});

test('if too many can come the host chooses, and a second booking changes nothing', async () => {
  const { optionIds } = await createPoll(host, { session: { maxPlayers: 2 } });
  for (const voter of [ann, ben, await site.player()]) await vote(voter, optionIds, ['YES', 'YES']);
  const [optionId, otherId] = optionIds;
  const outsider = { playerIds: [(await site.player()).id] };
  expect(await refusalOf(host, 'bookPoll', { optionId })).toEqual(['tooManyCanCome']);
  expect(await refusalOf(host, 'bookPoll', { optionId, input: outsider })).toEqual(['notInPoll']);

  const id = await book(host, optionId, { playerIds: [ben.id] });
  expect(await book(host, optionId)).toBe(id);
  expect(await sessionOf(host, id, 'heldFor { id }')).toEqual({ heldFor: [{ id: ben.id }] });
  expect(await refusalOf(host, 'bookPoll', { optionId: otherId })).toEqual(['pollBooked']);
  expect(await refusalOf(ann, 'votePoll', { optionId, answer: '#NO' })).toEqual(['pollClosed']);
});

test('a booked series is a campaign, and one choice of character takes every held seat', async () => {
  const { optionIds } = await createPoll(host);
  await vote(ann, optionIds, ['YES']);
  const series = { frequency: '#WEEKLY', count: 3, carriesParty: true };
  const ids = await seriesIds(host, await book(host, optionIds[0], { series }));
  await arrive(ann, ids[0], 'Ann');
  for (const id of ids)
    expect(
      await sessionOf(ann, id, 'seats { characterName } heldFor { id } campaign { viewerRole }'),
    ).toEqual({
      seats: [{ characterName: 'Ann' }],
      heldFor: [],
      campaign: { viewerRole: 'MEMBER' },
    });
});

test("a campaign's poll is for its members, reminds the silent once, and leaves a No out of that date alone", async () => {
  const campaignId = await createCampaign(host);
  await addToParty(host, ann, campaignId, 'Ann');
  await addToParty(host, ben, campaignId, 'Ben');
  const { id, optionIds } = await createPoll(host, { campaignId });
  const stranger = await site.player();
  expect(await pollOf(stranger, id, 'id')).toBeNull();
  expect(await refusalOf(stranger, 'votePoll', { optionId: optionIds[0], answer: '#YES' })).toEqual(
    ['pollNotFound'],
  );

  await vote(ann, optionIds, ['NO', 'NO']);
  await site.sql('UPDATE polls SET reminds_at = now() WHERE id = $1', [id]);
  await sendPollReminders(site.server.services);
  await sendPollReminders(site.server.services);
  expect(await toldOf(ann)).toEqual(['POLL_OPENED']);
  expect(await toldOf(ben)).toEqual(['POLL_REMINDER', 'POLL_OPENED']);

  expect(await rosterOf(host, await book(host, optionIds[0]))).toEqual([['Ben'], []]);
  expect(await campaignOf(ann, campaignId, 'viewerRole polls { id }')).toEqual({
    viewerRole: 'MEMBER',
    polls: [],
  });
});

test('a poll moves a session, and asks again only those who did not say that they can come', async () => {
  const gameSessionId = await createSession(host);
  for (const player of [ann, ben]) await takeSeat(player, gameSessionId);
  const { optionIds } = await createPoll(host, { gameSessionId });
  await vote(ann, optionIds, ['NO', 'YES']);
  expect(await book(host, optionIds[1])).toBe(gameSessionId);
  expect(await sessionOf(host, gameSessionId, 'scheduledAt seats { reconfirmation }')).toEqual({
    scheduledAt: POLL_DATES[1],
    seats: [{ reconfirmation: 'GIVEN' }, { reconfirmation: 'ASKED' }],
  });
});

test('a poll for a cancelled session makes a new one like it', async () => {
  const gameSessionId = await createSession(host, { location: 'The wharf' });
  await takeSeat(ann, gameSessionId);
  await updateSession(host, gameSessionId, { status: 'CANCELLED' });
  const { optionIds } = await createPoll(host, { gameSessionId });
  await vote(ann, optionIds, ['YES']);
  expect(
    await sessionOf(ann, await book(host, optionIds[0]), 'status location seats { characterName }'),
  ).toEqual({
    status: 'SCHEDULED',
    location: 'The wharf',
    seats: [{ characterName: 'Moonshine' }],
  });
});

test("a suggestion is its maker's yes, and a clash shows only to the one who has it", async () => {
  const { id } = await createPoll(host);
  const startsAt = '2099-03-15T01:00:00.000Z';
  await takeSeat(ann, await createSession(ben, { title: 'Other game' }));
  await perform(ann, 'suggestPollDate', { pollId: id, startsAt });
  await perform(ann, 'suggestPollDate', { pollId: id, startsAt });
  const firstFor = async (client) =>
    (await pollOf(client, id, 'options { viewerAnswer viewerClashes { title } }')).options;
  expect(await firstFor(ann)).toHaveLength(3);
  expect((await firstFor(ann))[0]).toEqual({
    viewerAnswer: 'YES',
    viewerClashes: [{ title: 'Other game' }],
  });
  expect((await firstFor(host))[0]).toEqual({ viewerAnswer: null, viewerClashes: [] });
});

test('its bounds and its closing time are kept', async () => {
  const days = (count: number) =>
    Array.from({ length: count }, (_, day) => new Date(Date.UTC(2099, 0, 1 + day)));
  const refusalFor = (options) =>
    refusalOf(host, 'createPoll', { input: { title: 'A', timeZone: 'UTC', options } });
  expect([
    await refusalFor([]),
    await refusalFor(days(31)),
    await refusalFor([new Date(0)]),
  ]).toEqual([['datesNeeded'], ['tooMany'], ['dateInPast']]);

  const { id, optionIds } = await createPoll(host, { options: days(30), closesAt: days(1)[0] });
  expect(await refusalOf(ann, 'suggestPollDate', { pollId: id, startsAt: POLL_DATES[0] })).toEqual([
    'tooManyDates',
  ]);
  await site.sql('UPDATE polls SET closes_at = now() WHERE id = $1', [id]);
  expect(await refusalOf(ann, 'votePoll', { optionId: optionIds[0], answer: '#YES' })).toEqual([
    'pollClosed',
  ]);
  expect(await refusalOf(host, 'bookPoll', { optionId: optionIds[0] })).toEqual([]);
});
