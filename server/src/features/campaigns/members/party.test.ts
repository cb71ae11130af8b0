import {
  addMember,
  addToParty,
  book,
  campaignOf,
  complete,
  createCampaign,
  createPoll,
  createWeeks,
} from '../../../../test/campaigns';
import {
  createCharacter,
  createSession,
  takeSeat,
  updateSession,
  type Player,
} from '../../../../test/factories';
import {
  arrive,
  BROKEN_ROSTERS,
  perform,
  refusalOf,
  rosterOf,
  sessionOf,
} from '../../../../test/hosting';
import { sheetOf } from '../../../../test/play';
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
afterEach(async () => expect(await site.sql(BROKEN_ROSTERS)).toEqual([]));

/** Writes each session as its seats, a bar, and its waitlist. */
const rosters = (ids: string[]) =>
  Promise.all(
    ids.map(async (id) => (await rosterOf(host, id)).map((names) => names.join('')).join('|')),
  );
const roleOf = async (client, id: string) =>
  (await campaignOf(client, id, 'viewerRole'))?.viewerRole ?? null;

async function fullParty() {
  const { campaignId, weeks } = await createWeeks(host, { maxPlayers: 2 });
  const annId = await takeSeat(ann, weeks[0], await createCharacter(ann, { name: 'A' }));
  await arrive(ben, weeks[0], 'B');
  return { campaignId, weeks, annId };
}

test('Out frees one seat for a stand-in, who is no member, and In takes it back if there is room', async () => {
  const { campaignId, weeks, annId } = await fullParty();
  const gameSessionId = weeks[1];
  await perform(ann, 'leaveGameSession', { gameSessionId });
  expect(await arrive(cal, gameSessionId, 'C')).toBe('SEATED');
  expect(await rosters(weeks)).toEqual(['AB|', 'BC|', 'AB|']);
  expect([await roleOf(ann, campaignId), await roleOf(cal, campaignId)]).toEqual(['MEMBER', null]);

  expect(await refusalOf(ann, 'joinGameSession', { gameSessionId, characterId: annId })).toEqual([
    'sessionFull',
  ]);
  await perform(cal, 'leaveGameSession', { gameSessionId });
  await takeSeat(ann, gameSessionId, annId);
  expect(await rosters(weeks)).toEqual(['AB|', 'BA|', 'AB|']);
});

test('there is one line, which outlasts a week and which nobody jumps by waiting on a later one', async () => {
  const { campaignId, weeks } = await fullParty();
  await arrive(cal, weeks[0], 'C');
  await arrive(await site.player(), weeks[1], 'D');
  await updateSession(host, weeks[0], { status: 'COMPLETED' });
  expect(await rosters(weeks)).toEqual(['AB|', 'AB|CD', 'AB|CD']);

  await perform(ann, 'leaveCampaign', { campaignId });
  expect(await rosters(weeks)).toEqual(['AB|', 'BC|D', 'BC|D']);
  expect([await roleOf(ann, campaignId), await roleOf(cal, campaignId)]).toEqual([null, 'MEMBER']);
});

test.each([
  ['#FIXED_PARTY', 'A|'],
  ['#OPEN_TABLE', '|'],
])('a new date of a %s starts as "%s"', async (seating, roster) => {
  const campaignId = await createCampaign(host, { seating });
  await addToParty(host, ann, campaignId, 'A');
  const id = await createSession(host, { campaignId, isPublic: false });
  expect(await rosters([id])).toEqual([roster]);
  expect(await campaignOf(ann, campaignId, 'nextSession { id }')).toEqual({ nextSession: { id } });
});

test('a session continues as a campaign with its players, once', async () => {
  const gameSessionId = await createSession(host);
  await arrive(ann, gameSessionId, 'A');
  const input = { name: 'Again', gameSessionId };
  expect(await refusalOf(ann, 'createCampaign', { input })).toEqual(['notGameMaster']);
  const campaignId = await createCampaign(host, { gameSessionId });
  expect(await rosters([await createSession(host, { campaignId })])).toEqual(['A|']);
  expect(await refusalOf(host, 'createCampaign', { input })).toEqual(['alreadyInCampaign']);
});

test('a co-host runs its sessions but cannot end it, and handing over passes the sessions on', async () => {
  const { campaignId, weeks } = await fullParty();
  await perform(host, 'setCampaignRole', { campaignId, userId: ann.id, role: '#CO_HOST' });
  await updateSession(ann, weeks[0], { title: 'Mine too' });
  expect(await rosters(weeks)).toEqual(['B|', 'B|', 'B|']);
  expect(await refusalOf(ann, 'setCampaignEnded', { campaignId, isEnded: true })).toEqual([
    'notCampaignOwner',
  ]);
  expect(await refusalOf(ann, 'removeCampaignMember', { campaignId, userId: host.id })).toEqual([
    'hostCannotLeave',
  ]);

  await perform(host, 'setCampaignRole', { campaignId, userId: ann.id, role: '#HOST' });
  expect(await roleOf(host, campaignId)).toBe('CO_HOST');
  expect(await sessionOf(ben, weeks[2], 'gameMaster { id }')).toEqual({
    gameMaster: { id: ann.id },
  });
});

test('someone who is barred loses every seat, and cannot join a date that is added later', async () => {
  const { campaignId, weeks } = await fullParty();
  await perform(host, 'removeCampaignMember', { campaignId, userId: ann.id, bar: true });
  const added = await createSession(host, { campaignId });
  expect(await rosters([...weeks, added])).toEqual(['B|', 'B|', 'B|', 'B|']);
  expect(await arrive(ann, added)).toBe('barred');
  await perform(host, 'removeGuest', { campaignId, userId: ann.id });
  expect(await arrive(ann, added)).toBe('SEATED');
});

test('an ended campaign is readable, takes nothing new, and has no dates ahead', async () => {
  const { campaignId, weeks } = await fullParty();
  await complete(host, weeks[0], 'The scales lied.');
  await perform(host, 'setCampaignEnded', { campaignId, isEnded: true });
  expect(await campaignOf(ann, campaignId, 'nextSession { id } previously { recap }')).toEqual({
    nextSession: null,
    previously: { recap: 'The scales lied.' },
  });
  const input = { title: 'Late', body: '' };
  expect(await refusalOf(ann, 'createCaseEntry', { campaignId, input })).toEqual(['campaignEnded']);
});

test('a milestone gives the party what it lacks for a level, once', async () => {
  const { campaignId, annId } = await fullParty();
  const milestone = { campaignId, level: 2 };
  expect(await refusalOf(host, 'reachMilestone', milestone)).toEqual(['notByMilestone']);
  await perform(host, 'updateCampaign', { campaignId, input: { levelling: '#MILESTONE' } });
  expect(await refusalOf(ann, 'reachMilestone', milestone)).toEqual(['notCampaignHost']);
  await perform(host, 'reachMilestone', milestone);
  await perform(host, 'reachMilestone', milestone);
  expect(await sheetOf(ann, annId, 'experience')).toEqual({ experience: 1000 });
});

test.each([true, null])(
  'a list shows a campaign as one card: its next date, or else its last (own: %s)',
  async (isOwn) => {
    const { weeks } = await fullParty();
    const list = () =>
      host.ask(`{ gameSessions(onePerCampaign: true, filter: { gameMasterId: "${host.id}", viewerIsMember: ${isOwn} }) {
      totalCount nodes { id placeInCampaign { number count } }
    } }`);
    await updateSession(host, weeks[0], { status: 'COMPLETED' });
    expect(await list()).toEqual({
      totalCount: 1,
      nodes: [{ id: weeks[1], placeInCampaign: { number: 2, count: 3 } }],
    });
    for (const id of weeks.slice(1)) await updateSession(host, id, { status: 'COMPLETED' });
    expect((await list()).nodes).toMatchObject([{ id: weeks[2] }]);
  },
);

test('an admin ends and deletes campaigns in bulk, and their sessions stay', async () => {
  const { campaignId, weeks } = await fullParty();
  const admin = await site.player('ADMIN');
  const selection = { filter: { id: [campaignId] }, expectedCount: 1 };
  await perform(admin, 'bulkEndCampaigns', selection);
  expect(await campaignOf(ann, campaignId, 'isEnded')).toEqual({ isEnded: true });
  await perform(admin, 'bulkDeleteCampaigns', selection);
  expect(await sessionOf(ann, weeks[0], 'status campaign { id }')).toEqual({
    status: 'CANCELLED',
    campaign: null,
  });
  expect(await site.count(`audit_entries WHERE record_id = '${campaignId}'`)).toBe(2);
});

test.each(['before', 'after'])(
  'someone who is invited %s a date is set keeps a place while they choose a character',
  async (when) => {
    const campaignId = await createCampaign(host);
    if (when === 'before') await addMember(host, ann, campaignId);
    const id = await createSession(host, { campaignId, maxPlayers: 2 });
    if (when === 'after') await addMember(host, ann, campaignId);
    await arrive(ben, id, 'B');
    await arrive(cal, id, 'C');
    await perform(ann, 'setCampaignCharacter', {
      campaignId,
      characterId: await createCharacter(ann, { name: 'A' }),
    });
    expect(await rosters([id])).toEqual(['BA|C']);
  },
);

test('someone who was out on a date is back in when a poll moves it', async () => {
  const { weeks } = await fullParty();
  const [gameSessionId] = weeks;
  await perform(ann, 'leaveGameSession', { gameSessionId });
  await book(host, (await createPoll(host, { gameSessionId })).optionIds[0]);
  expect(await sessionOf(ann, gameSessionId, 'viewerSeat { reconfirmation }')).toEqual({
    viewerSeat: { reconfirmation: 'ASKED' },
  });
});
