import {
  addToParty,
  campaignOf,
  complete,
  createCampaign,
  createEntry,
  entryOf,
} from '../../../../test/campaigns';
import { createSession, PASSWORD, type Player } from '../../../../test/factories';
import { perform, rosterOf, sessionOf } from '../../../../test/hosting';
import { useTestSite } from '../../../../test/test-site';

const site = useTestSite();
let host: Player;
let ann: Player;
let ben: Player;
let campaignId: string;
let characterId: string;
let played: string;
let next: string;
let ivy: string;
let clue: string;
beforeEach(async () => {
  [host, ann, ben] = [await site.player(), await site.player(), await site.player()];
  campaignId = await createCampaign(host);
  characterId = await addToParty(host, ann, campaignId, 'Razor');
  await addToParty(host, ben, campaignId, 'Doc');
  [played, next] = [
    await createSession(host, { campaignId }),
    await createSession(host, { campaignId }),
  ];
  await complete(host, played, 'The scales lied.');
  ivy = await createEntry(host, campaignId, { secret: 'She knows.' });
  clue = await createEntry(ann, campaignId, {
    title: 'Weight',
    body: '@[Miss Ivy] gave it to @Razor.',
  });
  await perform(ann, 'moveMoney', { campaignId, characterId, amount: 5 });
});

const deleteAccount = (client) =>
  perform(client, 'deleteAccount', { input: { currentPassword: PASSWORD } });
const linkedNames = async () =>
  (await entryOf(ben, clue, 'links { name }')).links.map(({ name }) => name);

/** Every case leaves the recap, the case file, the purse and the export whole. */
afterEach(async () => {
  expect(
    await campaignOf(
      ben,
      campaignId,
      'previously { recap } purse transfers { nodes { characterName amount } }',
    ),
  ).toEqual({
    previously: { recap: 'The scales lied.' },
    purse: 5,
    transfers: { nodes: [{ characterName: 'Razor', amount: 5 }] },
  });
  expect(await entryOf(ben, clue, 'body')).toEqual({ body: '@[Miss Ivy] gave it to @Razor.' });
  const download = await ben.download(`/campaigns/${campaignId}/export.zip`);
  expect([download.status, (await download.arrayBuffer()).byteLength > 0]).toEqual([200, true]);
});

test("when the host's account goes, a co-host inherits the campaign, its dates and its secrets", async () => {
  await perform(host, 'setCampaignRole', { campaignId, userId: ann.id, role: '#CO_HOST' });
  await deleteAccount(host);
  expect(
    await campaignOf(ben, campaignId, 'isEnded host { id } nextSession { id gameMaster { id } }'),
  ).toEqual({
    isEnded: false,
    host: { id: ann.id },
    nextSession: { id: next, gameMaster: { id: ann.id } },
  });
  expect(await entryOf(ann, ivy, 'secret')).toEqual({ secret: 'She knows.' });
});

test('without a co-host it ends, and its secrets go to nobody', async () => {
  await deleteAccount(host);
  expect(await campaignOf(ben, campaignId, 'isEnded host { id }')).toEqual({
    isEnded: true,
    host: null,
  });
  expect(await sessionOf(ben, next, 'status')).toEqual({ status: 'CANCELLED' });
  expect(await entryOf(ben, ivy, 'secret authorName')).toEqual({ secret: null, authorName: null });
});

test("a member's account takes their seats and name with it, and leaves what they wrote", async () => {
  await deleteAccount(ann);
  expect(await rosterOf(ben, next)).toEqual([['Doc'], []]);
  expect(await entryOf(ben, clue, 'authorName')).toEqual({ authorName: null });
  expect(await linkedNames()).toEqual(['miss ivy']);
});

test('a deleted character leaves its player a member, and its mention plain words', async () => {
  expect(await linkedNames()).toEqual(['miss ivy', 'razor']);
  await perform(ann, 'deleteCharacter', { id: characterId });
  const { members } = await campaignOf(ann, campaignId, 'members { character { name } }');
  expect(members.map(({ character }) => character?.name)).toEqual([undefined, undefined, 'Doc']);
  expect([await linkedNames(), await rosterOf(ben, next)]).toEqual([['miss ivy'], [['Doc'], []]]);
});

test('a deleted entry leaves its mentions as plain words', async () => {
  await perform(host, 'deleteCaseEntry', { id: ivy });
  expect(await linkedNames()).toEqual(['razor']);
});
