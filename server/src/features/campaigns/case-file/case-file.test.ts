import { strFromU8, unzipSync } from 'fflate';
import { MAX_LENGTH } from '../../../../../rules/limits';
import {
  addToParty,
  campaignOf,
  createCampaign,
  createEntry,
  entryOf,
} from '../../../../test/campaigns';
import { createSession, updateSession, type Player } from '../../../../test/factories';
import { tableOf } from '../../../../test/fight';
import { perform, refusalOf } from '../../../../test/hosting';
import { ONE_PIXEL_PNG } from '../../../../test/sample-data';
import { useTestSite } from '../../../../test/test-site';

const site = useTestSite();
let host: Player;
let player: Player;
let campaignId: string;
beforeEach(async () => {
  [host, player] = [await site.player(), await site.player()];
  campaignId = await createCampaign(host);
  await addToParty(host, player, campaignId, 'Razor');
});

const edit = (client, id: string, input: object, base?: object) =>
  perform(client, 'updateCaseEntry', { id, input, base });
const entries = async (args: string, selection = 'title') =>
  (await campaignOf(player, campaignId, `caseFile(${args}) { nodes { ${selection} } }`)).caseFile
    .nodes;

test('a mention links by name, whatever its case or accents, and survives a renaming', async () => {
  const note = await createEntry(player, campaignId, {
    title: 'Note',
    body: 'Ask @[tante ZOE], not a@razor.example.',
  });
  const id = await createEntry(host, campaignId, { title: 'Tante Zoë' });
  await edit(host, id, { title: 'The baker' });
  expect(await entryOf(player, note, 'links { entryId }')).toEqual({ links: [{ entryId: id }] });
  expect(await entryOf(player, id, 'backlinks { title }')).toEqual({
    backlinks: [{ title: 'Note' }],
  });
});

test('search folds accents and takes wildcards as text', async () => {
  await createEntry(player, campaignId, { title: 'Zoë', kind: '#PERSON', body: 'Owes 100%' });
  await createEntry(player, campaignId, { title: 'Wharf', kind: '#PLACE', body: 'Zoe paid 1000' });
  expect(await entries('search: "zoe"')).toEqual([{ title: 'Wharf' }, { title: 'Zoë' }]);
  expect(await entries('search: "100%"')).toEqual([{ title: 'Zoë' }]);
  expect(await entries('search: "zoe", kind: PLACE')).toEqual([{ title: 'Wharf' }]);
});

test.each([
  ['Old. Mine.', 'Old. Yours.', 'Old. Mine.\n\nYours.'],
  ['Mine.', 'Yours.', 'Mine.\n\n---\n\nYours.'],
  ['Mine.', 'Old.', 'Mine.'],
])('the edits "%s" and "%s" of one text keep both', async (first, second, body) => {
  const id = await createEntry(player, campaignId, { body: 'Old.' });
  await edit(host, id, { body: first }, { body: 'Old.' });
  await edit(player, id, { body: second }, { body: 'Old.' });
  expect(await entryOf(player, id, 'body')).toEqual({ body });
});

test('the last five versions can be restored, and a restoring taken back', async () => {
  const id = await createEntry(player, campaignId, { body: '0' });
  for (const body of '1234567') await edit(player, id, { body });
  const { versions } = await entryOf(player, id, 'versions { id body }');
  expect(versions.map(({ body }) => body).join('')).toBe('65432');
  await perform(player, 'restoreCaseVersion', { id, versionId: versions[4].id });
  const restored = await entryOf(player, id, 'body versions { body }');
  expect([restored.body, restored.versions[0].body]).toEqual(['2', '7']);
});

test("a member can destroy neither the host's secret nor their picture", async () => {
  const id = await createEntry(host, campaignId, { secret: 'She knows.' });
  expect(await refusalOf(player, 'updateCaseEntry', { id, input: { secret: '' } })).toEqual([
    'notCampaignHost',
  ]);
  await perform(host, 'setCaseEntryPicture', { id, image: ONE_PIXEL_PNG });
  expect(await refusalOf(player, 'setCaseEntryPicture', { id })).toEqual(['notCampaignHost']);
  await perform(player, 'deleteCaseEntry', { id });
  expect(await entryOf(player, id, 'id')).toBeNull();
  expect(await entryOf(host, id, 'isHidden secret')).toEqual({
    isHidden: true,
    secret: 'She knows.',
  });
});

test('a text just inside its limit is kept, and one past it or two that cannot both fit are refused', async () => {
  const full = '🥁'.repeat(MAX_LENGTH.caseEntry);
  const id = await createEntry(player, campaignId, { body: full });
  expect(await refusalOf(player, 'updateCaseEntry', { id, input: { body: `${full}!` } })).toEqual([
    'tooLong',
  ]);
  const clash = { id, input: { body: 'Mine' }, base: { body: '' } };
  expect(await refusalOf(host, 'updateCaseEntry', clash)).toEqual(['bothTextsTooLong']);
  expect(await entryOf(player, id, 'body')).toEqual({ body: full });
});

test('what the host shows at the table is filed, and a ward stays known the next week', async () => {
  const [first, second] = [
    await createSession(host, { campaignId }),
    await createSession(host, { campaignId }),
  ];
  await updateSession(host, first, { status: 'ACTIVE' });
  await perform(host, 'setCreature', { gameSessionId: first, key: 'duppy' });
  await perform(host, 'revealLore', { gameSessionId: first, key: 'ward-0' });
  await perform(host, 'postMessage', {
    gameSessionId: first,
    body: 'The ledger',
    image: ONE_PIXEL_PNG,
  });
  await perform(host, 'postMessage', {
    gameSessionId: first,
    body: 'Psst',
    image: ONE_PIXEL_PNG,
    toUserId: player.id,
  });
  const metIn = { id: first };
  expect(await entries('first: 9', 'kind body metIn { id }')).toEqual([
    {
      kind: 'CREATURE',
      body: expect.stringContaining('Salt keeps the restless dead away.'),
      metIn,
    },
    { kind: 'HANDOUT', body: '', metIn },
  ]);

  await perform(host, 'setCreature', { gameSessionId: second, key: 'duppy' });
  expect(await tableOf(player, second, 'lore { key }')).toEqual({ lore: [{ key: 'ward-0' }] });
});

test('the export is Markdown with working links and pictures, safe names and no HTML', async () => {
  const id = await createEntry(player, campaignId, { title: '../Miss: Ivy?' });
  await perform(player, 'setCaseEntryPicture', { id, image: ONE_PIXEL_PNG });
  await createEntry(player, campaignId, {
    title: 'Note',
    body: 'See @[../Miss: Ivy?] <script> ![](https://example.com/a.png)',
  });
  await createEntry(player, campaignId, { title: 'Note' });
  const download = await player.download(`/campaigns/${campaignId}/export.zip`);
  const files = unzipSync(new Uint8Array(await download.arrayBuffer()));

  const picture = Object.keys(files).find((name) => name.startsWith('pictures/'));
  expect(Object.keys(files).sort()).toEqual([
    'README.md',
    'case-file/Miss Ivy.md',
    'case-file/Note 2.md',
    'case-file/Note.md',
    picture,
  ]);
  expect(strFromU8(files['case-file/Miss Ivy.md'])).toContain(`![](../${picture})`);
  const notes = strFromU8(files['case-file/Note.md']) + strFromU8(files['case-file/Note 2.md']);
  expect(notes).toContain(
    'See [../Miss: Ivy?](Miss%20Ivy.md) &lt;script> !\\[](https://example.com/a.png)',
  );
});
