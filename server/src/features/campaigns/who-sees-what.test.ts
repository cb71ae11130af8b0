// Each test plants a marker, and then looks for it by every path that is open to each person.
import { strFromU8, unzipSync } from 'fflate';
import {
  addMember,
  addToParty,
  campaignOf,
  complete,
  createCampaign,
  createEntry,
  createWeeks,
  entryOf,
} from '../../../test/campaigns';
import { createSession, takeSeat, updateSession, type Player } from '../../../test/factories';
import { act, arrive, perform, verifiedPlayer } from '../../../test/hosting';
import { ONE_PIXEL_PNG } from '../../../test/sample-data';
import { useDiscordStandIn, WEBHOOK } from '../../../test/stand-ins';
import { useTestSite } from '../../../test/test-site';

const env = {};
const posts = useDiscordStandIn(env);
const site = useTestSite(env);
let host: Player;
let member: Player;
let other: Player;
beforeEach(async () => {
  [host, member, other] = [
    await verifiedPlayer(site),
    await verifiedPlayer(site),
    await verifiedPlayer(site),
  ];
  posts.length = 0;
});

const SESSION =
  'id title description location directions recap placeInCampaign { number count } series { sessions { title } }';
const ENTRY = `id title body secret pictureUrl authorName metIn { title } links { name entryId } backlinks { title } versions { title body secret }`;

async function exportOf(client: Player, campaignId: string) {
  const download = await client.download(`/campaigns/${campaignId}/export.zip`);
  if (!download.ok) return [];
  const files = unzipSync(new Uint8Array(await download.arrayBuffer()));
  return Object.entries(files).map(([name, content]) => `${name} ${strFromU8(content)}`);
}

async function calendarOf(client: Player): Promise<string> {
  const { url } = await act(client, 'createCalendarFeed', {}, 'url');
  return (await (await client.download(new URL(url).pathname)).text()).replace(/^DTSTAMP.*$/gm, '');
}

async function everythingFor(client: Player, campaignId: string) {
  await site.runDelayedJobs();
  const sessions = await site.sql<{ id: string }>(
    'SELECT id FROM game_sessions WHERE campaign_id = $1 ORDER BY id',
    [campaignId],
  );
  const entries = await site.sql<{ id: string }>(
    'SELECT id FROM case_entries WHERE campaign_id = $1 ORDER BY id',
    [campaignId],
  );
  const queries = [
    `{ campaign(id: "${campaignId}") { name description version previously { ${SESSION} } nextSession { ${SESSION} }
      sessions(first: 5) { totalCount nodes { ${SESSION} } } } }`,
    `{ campaign(id: "${campaignId}") { latestEntries { id }
      caseFile(first: 5) { totalCount pageInfo { endCursor } nodes { ${ENTRY} } }
      found: caseFile(search: "marker") { totalCount } } }`,
    `{ messages(campaignId: "${campaignId}") { nodes { body } } }`,
    '{ notifications { totalCount nodes { text } } }',
    `{ gameSessionEvents(first: 50) { nodes { kind gameSession { title location recap } } } }`,
    ...sessions.flatMap(({ id }) => [
      `{ gameSession(id: "${id}") { ${SESSION} viewerAvoidedTopics topicsToAvoid } }`,
      `{ messages(gameSessionId: "${id}") { nodes { body } } }`,
      `{ rolls(gameSessionId: "${id}") { nodes { label } } }`,
    ]),
    ...entries.map(({ id }) => `{ caseEntry(id: "${id}") { ${ENTRY} } }`),
  ];
  const answers = [];
  for (const query of queries) answers.push(await client.ask(query));
  const {
    exportedAt: _at,
    signIns: _signIns,
    ...ownData
  } = await (await client.download('/my-data.json')).json();
  const letters = await site.outbox.lettersTo(client.email);
  return {
    answers: answers.filter((answer) => answer !== null),
    ownData,
    files: await exportOf(client, campaignId),
    calendar: await calendarOf(client),
    letters: letters.map(({ subject, text, attachments }) => [
      subject,
      text,
      attachments.map(({ content }) => content.toString()),
    ]),
  };
}

/** Returns the markers that reach a person, without their prefix. */
async function markersFor(client: Player, campaignId: string): Promise<string[]> {
  const text = JSON.stringify(await everythingFor(client, campaignId));
  return [
    ...new Set([...text.matchAll(/marker(\w+)/gi)].map(([, name]) => name.toLowerCase())),
  ].sort();
}

async function plantInSession(gameSessionId: string, player: Player) {
  await updateSession(host, gameSessionId, {
    location: 'markerPlace',
    directions: 'markerDirections',
    status: 'ACTIVE',
  });
  await perform(player, 'setAvoidedTopics', { gameSessionId, topics: ['markerTopic'] });
  await perform(player, 'postMessage', { gameSessionId, body: 'markerMessage' });
  await perform(player, 'roll', { input: { gameSessionId, dice: '1d6', label: 'markerRoll' } });
}

async function playSession(gameSessionId: string, player: Player) {
  await plantInSession(gameSessionId, player);
  await complete(host, gameSessionId, 'markerRecap');
}

const ALL = ['message', 'place', 'recap', 'roll', 'topic'];

describe('secrets and hidden entries', () => {
  let campaignId: string;
  let shownId: string;
  beforeEach(async () => {
    campaignId = await createCampaign(host);
    await addToParty(host, member, campaignId);
    await perform(host, 'setDiscordWebhook', { campaignId, url: WEBHOOK });
    shownId = await createEntry(member, campaignId, { body: 'Who is @Lurker?' });
    await createEntry(member, campaignId, { title: 'Later' });
  });

  async function doEverySecretThing() {
    const edit = (id: string, input: object) => perform(host, 'updateCaseEntry', { id, input });
    for (const secret of ['markerOld', 'markerSecret @Later']) await edit(shownId, { secret });
    const id = await createEntry(host, campaignId, {
      title: 'markerTitle',
      body: 'markerDraft',
      isHidden: true,
    });
    await edit(id, { title: 'Lurker', body: 'markerBody @[Miss Ivy]' });
    await perform(host, 'setCaseEntryPicture', { id, image: ONE_PIXEL_PNG });
    await perform(host, 'deleteCaseEntry', {
      id: await createEntry(host, campaignId, { isHidden: true }),
    });
    return id;
  }

  test("change nothing in a member's queries, counts, links, mail or exports, or on Discord", async () => {
    const before = await everythingFor(member, campaignId);
    const postCount = posts.length;
    await doEverySecretThing();
    expect(await everythingFor(member, campaignId)).toEqual(before);
    expect(posts).toHaveLength(postCount);
    expect(await markersFor(host, campaignId)).toEqual(['body', 'draft', 'old', 'secret', 'title']);
    expect(await markersFor(await site.player('ADMIN'), campaignId)).toEqual([]);
  });

  test("send no event to a member's socket, which ends when they are removed", async () => {
    const watcher = member.watch(
      `subscription { campaignChanged(campaignId: "${campaignId}") { purse } }`,
    );
    await watcher.next();
    await doEverySecretThing();
    await perform(host, 'moveMoney', { campaignId, amount: 7 });
    expect(await watcher.next()).toEqual({ purse: 7 });
    await perform(host, 'removeCampaignMember', { campaignId, userId: member.id });
    expect(await watcher.ending()).toBe('completed');
    await watcher.close();
  });

  test('showing an entry shows its picture and text, and none of its drafts', async () => {
    const id = await doEverySecretThing();
    const { pictureUrl } = await entryOf(host, id, 'pictureUrl');
    const statuses = () =>
      Promise.all(
        [host, member, other].map(async (client) => (await client.download(pictureUrl)).status),
      );
    const deletions = [id, crypto.randomUUID()].map((each) =>
      act(member, 'deleteCaseEntry', { id: each }),
    );
    const [hidden, missing] = await Promise.all(deletions);
    expect([await statuses(), hidden]).toEqual([[200, 404, 404], missing]);

    await perform(host, 'updateCaseEntry', { id, input: { isHidden: false } });
    expect(await statuses()).toEqual([200, 200, 404]);
    expect(await markersFor(member, campaignId)).toEqual(['body']);
  });
});

test("membership opens a session's listing and recap, and the rest needs a seat", async () => {
  const { campaignId, weeks } = await createWeeks(host, { isPublic: false });
  await addToParty(host, member, campaignId);
  await addToParty(host, other, campaignId);
  await perform(member, 'leaveGameSession', { gameSessionId: weeks[0] });
  await plantInSession(weeks[0], other);
  expect(await markersFor(other, campaignId)).toContain('directions');
  expect(await markersFor(member, campaignId)).toEqual(['place']);
  await complete(host, weeks[0], 'markerRecap');
  const [late, coHost, stranger] = [await site.player(), await site.player(), await site.player()];
  for (const client of [late, coHost]) await addMember(host, client, campaignId);
  await perform(host, 'setCampaignRole', { campaignId, userId: coHost.id, role: '#CO_HOST' });

  expect(await markersFor(member, campaignId)).toEqual(['place', 'recap']);
  expect(await markersFor(late, campaignId)).toEqual(['place', 'recap']);
  expect(await markersFor(other, campaignId)).toEqual(ALL);
  expect(await markersFor(coHost, campaignId)).toEqual(['message', 'place', 'recap', 'roll']);
  expect(await markersFor(stranger, campaignId)).toEqual([]);
});

test('a session that was over before its campaign keeps its audience until it is shared', async () => {
  const gameSessionId = await createSession(host);
  await takeSeat(other, gameSessionId);
  await updateSession(host, gameSessionId, { isPublic: false });
  await playSession(gameSessionId, other);
  const campaignId = await createCampaign(host, { gameSessionId });
  await createEntry(other, campaignId, { gameSessionId });
  await addToParty(host, member, campaignId);
  expect(await markersFor(member, campaignId)).toEqual([]);
  await perform(host, 'shareGameSession', { gameSessionId });
  expect(await markersFor(member, campaignId)).toEqual(['place', 'recap']);
});

test('a stranger who joins public week 2 never reads private week 1, nor does Discord', async () => {
  const { campaignId, weeks } = await createWeeks(host);
  await perform(host, 'setDiscordWebhook', { campaignId, url: WEBHOOK });
  await takeSeat(other, weeks[0]);
  await updateSession(host, weeks[0], { isPublic: false });
  await updateSession(host, weeks[0], { title: 'markerTitle', location: 'markerPlace' });
  await takeSeat(member, weeks[1]);
  expect(await markersFor(member, campaignId)).toEqual([]);

  await playSession(weeks[0], other);
  await perform(host, 'updateGameSession', {
    id: weeks[1],
    andFollowing: true,
    input: { isPublic: false },
  });
  expect(await campaignOf(member, campaignId, 'isPublic viewerRole')).toEqual({
    isPublic: false,
    viewerRole: 'MEMBER',
  });
  expect(await markersFor(member, campaignId)).toEqual([]);
  expect([posts.length > 0, posts.join()]).toEqual([true, expect.not.stringContaining('marker')]);
});

test('a bar in a session outranks membership', async () => {
  const { campaignId, weeks } = await createWeeks(host, { isPublic: false });
  for (const player of [member, other]) await addToParty(host, player, campaignId);
  await perform(host, 'removePlayer', { gameSessionId: weeks[0], playerId: member.id, bar: true });
  await playSession(weeks[0], other);
  expect(await campaignOf(member, campaignId, 'viewerRole')).toEqual({ viewerRole: 'MEMBER' });
  expect(await markersFor(member, campaignId)).toEqual([]);
});

test('a stand-in gets their one session, and nothing of the campaign', async () => {
  const { campaignId, weeks } = await createWeeks(host, { maxPlayers: 2 });
  for (const player of [member, await site.player()]) await takeSeat(player, weeks[0]);
  await complete(host, weeks[0], 'markerEarlier');
  await createEntry(member, campaignId, { title: 'markerEntry' });
  await perform(member, 'postMessage', { campaignId, body: 'markerBoard' });
  await perform(member, 'leaveGameSession', { gameSessionId: weeks[1] });
  await arrive(other, weeks[1]);
  await playSession(weeks[1], other);
  expect(await markersFor(other, campaignId)).toEqual(ALL);
  expect(await markersFor(member, campaignId)).toEqual([
    'board',
    'earlier',
    'entry',
    'place',
    'recap',
  ]);
});
