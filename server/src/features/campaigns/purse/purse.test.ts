import { addToParty, campaignOf, createCampaign } from '../../../../test/campaigns';
import { createCharacter, type Player } from '../../../../test/factories';
import { perform, refusalOf } from '../../../../test/hosting';
import { sheetOf } from '../../../../test/play';
import { useTestSite } from '../../../../test/test-site';

const site = useTestSite();
let host: Player;
let ann: Player;
let own: { campaignId: string; characterId: string };
beforeEach(async () => {
  [host, ann] = [await site.player(), await site.player()];
  const campaignId = await createCampaign(host);
  own = { campaignId, characterId: await addToParty(host, ann, campaignId, 'Ann') };
});

test('money moves between a sheet and the purse, is logged, and is never made by a player', async () => {
  const { campaignId, characterId } = own;
  const { money } = await sheetOf(ann, characterId, 'money');
  await perform(ann, 'moveMoney', { ...own, amount: 10 });
  await perform(ann, 'moveMoney', { campaignId, amount: -3, note: 'Ferry' });
  await perform(host, 'moveMoney', { campaignId, amount: 20 });
  const attempts = [
    { ...own, amount: money },
    { ...own, amount: -28 },
    { campaignId, amount: 1 },
    { campaignId, characterId: await createCharacter(ann), amount: -1 },
  ];
  const refusals = [];
  for (const attempt of attempts) refusals.push(...(await refusalOf(ann, 'moveMoney', attempt)));

  expect(refusals).toEqual(['notEnough', 'notEnoughInPurse', 'notCampaignHost', 'notInParty']);
  expect(await sheetOf(ann, characterId, 'money')).toEqual({ money: money - 10 });
  expect(await campaignOf(ann, campaignId, 'purse transfers { nodes { amount note } }')).toEqual({
    purse: 27,
    transfers: {
      nodes: [
        { amount: 20, note: '' },
        { amount: -3, note: 'Ferry' },
        { amount: 10, note: '' },
      ],
    },
  });
});

test("a sheet's undo cannot take back what it gave, which would copy it", async () => {
  const { characterId } = own;
  const { inventory } = await sheetOf(ann, characterId, 'inventory { id }');
  await perform(ann, 'moveMoney', { ...own, amount: 10 });
  await perform(ann, 'stashItem', { ...own, itemId: inventory[0].id });
  const changes = await site.sql(
    "SELECT id FROM sheet_changes WHERE character_id = $1 AND kind = 'TRANSFER'",
    [characterId],
  );
  expect(changes).toHaveLength(2);
  for (const { id: changeId } of changes)
    expect(await refusalOf(ann, 'undoSheetChange', { characterId, changeId })).toHaveLength(1);
});

test('an item goes through the stash to another character, once', async () => {
  const { campaignId } = own;
  const ben = await site.player();
  const characterId = await addToParty(host, ben, campaignId, 'Ben');
  const { inventory } = await sheetOf(ann, own.characterId, 'inventory { id name }');
  await perform(ann, 'stashItem', { ...own, itemId: inventory[0].id });
  const { stash } = await campaignOf(ben, campaignId, 'stash { id }');
  const stashItemId = stash[0].id;
  await perform(ben, 'takeStashedItem', { campaignId, characterId, stashItemId });

  expect(await refusalOf(ann, 'takeStashedItem', { ...own, stashItemId })).toEqual(['notInStash']);
  expect((await sheetOf(ann, own.characterId, 'inventory { id name }')).inventory).toEqual(
    inventory.slice(1),
  );
  expect(
    (await sheetOf(ben, characterId, 'inventory { name }')).inventory.map(({ name }) => name),
  ).toEqual([...inventory, inventory[0]].map(({ name }) => name));
});
