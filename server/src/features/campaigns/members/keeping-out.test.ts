import {
  addToParty,
  book,
  campaignOf,
  complete,
  createCampaign,
  createPoll,
  createWeeks,
  vote,
} from '../../../../test/campaigns';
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
  invitationToken,
  perform,
  refusalOf,
  rosterOf,
  sessionOf,
} from '../../../../test/hosting';
import { useTestSite } from '../../../../test/test-site';

const site = useTestSite();
let host: Player;
let ann: Player;
let ben: Player;
let cal: Player;
beforeEach(async () => {
  [host, ann, ben, cal] = [
    await site.player(),
    await site.player(),
    await site.player(),
    await site.player(),
  ];
});

const roleOf = async (client, id: string) =>
  (await campaignOf(client, id, 'viewerRole'))?.viewerRole ?? null;

async function fullWeeks(details = {}) {
  const made = await createWeeks(host, { maxPlayers: 2, ...details });
  await arrive(ann, made.weeks[0], 'A');
  await arrive(ben, made.weeks[0], 'B');
  return made;
}

test.each([true, false])(
  'a place in line for an earlier date does not undo a removal (bar: %s)',
  async (bar) => {
    const { campaignId, weeks } = await fullWeeks({ series: { frequency: 'WEEKLY', count: 2 } });
    await arrive(cal, weeks[0], 'C');
    await arrive(cal, weeks[1], 'C');
    await perform(host, 'removePlayer', {
      gameSessionId: weeks[1],
      playerId: cal.id,
      bar,
      andFollowing: true,
    });
    await perform(ann, 'leaveGameSession', { gameSessionId: weeks[0] });
    expect([await rosterOf(host, weeks[0]), await roleOf(cal, campaignId)]).toEqual([
      [['B'], []],
      null,
    ]);
  },
);

test("a stranger in a public campaign's line neither sees nor gets a private date that its members share", async () => {
  const { weeks } = await fullWeeks();
  const gameSessionId = weeks[2];
  await updateSession(host, gameSessionId, { isPublic: false });
  await perform(host, 'shareGameSession', { gameSessionId });
  await arrive(cal, weeks[0], 'C');
  await perform(ann, 'leaveGameSession', { gameSessionId });
  expect([await sessionOf(cal, gameSessionId, 'id'), await rosterOf(host, gameSessionId)]).toEqual([
    null,
    [['B'], []],
  ]);
});

test("a guest who runs one date has no say in the campaign's line or its privacy", async () => {
  const { campaignId, weeks } = await fullWeeks();
  const gameSessionId = weeks[2];
  await arrive(cal, weeks[0], 'C');
  await perform(host, 'updateGameSession', {
    id: weeks[0],
    andFollowing: true,
    input: { isPublic: false },
  });
  await perform(host, 'offerHandover', { gameSessionId, userId: ann.id });
  await perform(ann, 'answerHandover', { gameSessionId, accepts: true });
  await updateSession(ann, gameSessionId, { isPublic: true });

  expect(await refusalOf(ann, 'removePlayer', { gameSessionId, playerId: cal.id })).toEqual([
    'notSeated',
  ]);
  expect(await rosterOf(host, weeks[0])).toEqual([['A', 'B'], ['C']]);
  expect(await campaignOf(host, campaignId, 'isPublic')).toEqual({ isPublic: false });
});

test("a poll's session takes nothing from a date that is closed to the members", async () => {
  const campaignId = await createCampaign(host);
  await addToParty(host, ann, campaignId);
  const gameSessionId = await createSession(host, {
    campaignId,
    isPublic: false,
    location: 'Home',
  });
  await perform(host, 'shareGameSession', { gameSessionId, isShared: false });
  const { optionIds } = await createPoll(host, { campaignId });
  expect(await sessionOf(ann, await book(host, optionIds[0]), 'location')).toEqual({
    location: 'Online',
  });
});

test("a cancelled session's replacement keeps its bars, and brings no removed member back", async () => {
  const { campaignId, weeks } = await fullWeeks();
  const [gameSessionId] = weeks;
  await perform(host, 'removePlayer', { gameSessionId, playerId: ben.id, bar: true });
  await updateSession(host, gameSessionId, { status: 'CANCELLED' });
  await perform(host, 'removeCampaignMember', { campaignId, userId: ann.id });
  const { optionIds } = await createPoll(host, { gameSessionId });
  await vote(ann, optionIds, ['YES']);
  const id = await book(host, optionIds[0]);
  expect([await rosterOf(host, id), await roleOf(ann, campaignId), await arrive(ben, id)]).toEqual([
    [[], []],
    null,
    'barred',
  ]);
});

test('inviting someone back gives them their dates again', async () => {
  const { campaignId, weeks } = await fullWeeks();
  await perform(host, 'removePlayer', {
    gameSessionId: weeks[0],
    playerId: ann.id,
    bar: true,
    andFollowing: true,
  });
  await perform(host, 'invitePlayer', { campaignId, userId: ann.id });
  await perform(ann, 'setCampaignCharacter', {
    campaignId,
    characterId: await createCharacter(ann, { name: 'Z' }),
  });
  expect(await rosterOf(host, weeks[2])).toEqual([['B', 'Z'], []]);
});

test("a campaign's bars outlast it in its sessions", async () => {
  const { campaignId, weeks } = await fullWeeks();
  await perform(host, 'removeCampaignMember', { campaignId, userId: ann.id, bar: true });
  await perform(host, 'deleteCampaign', { campaignId });
  expect(await arrive(ann, weeks[1])).toBe('barred');
});

test("a stand-in's link does not let them into the next private date", async () => {
  const { campaignId, weeks } = await createWeeks(host, { maxPlayers: 2, isPublic: false });
  for (const player of [ann, ben]) await addToParty(host, player, campaignId);
  await perform(ann, 'leaveGameSession', { gameSessionId: weeks[0] });
  const token = await invitationToken(host, weeks[0]);
  await perform(cal, 'acceptInvitation', { token });
  await takeSeat(cal, weeks[0]);
  await complete(host, weeks[0], 'Done');
  await act(cal, 'acceptInvitation', { token });
  expect(await sessionOf(cal, weeks[1], 'id')).toBeNull();
});
