import { CAMPAIGN_LIMITS } from '../../../../rules/campaigns';
import { addMember, createCampaign } from '../../../test/campaigns';
import type { Player } from '../../../test/factories';
import { perform, refusalOf } from '../../../test/hosting';
import { useTestSite } from '../../../test/test-site';

const site = useTestSite();
let host: Player;
let campaignId: string;
beforeEach(async () => {
  host = await site.player();
  campaignId = await createCampaign(host);
});

test('the last member fits, and the next is refused', async () => {
  await site.sql(
    `WITH added AS (
       INSERT INTO users (email, display_name)
       SELECT n || '@example.com', 'Member' FROM generate_series(3, ${CAMPAIGN_LIMITS.members}) n RETURNING id
     ) INSERT INTO campaign_members (campaign_id, user_id, standing) SELECT $1, id, 'MEMBER' FROM added`,
    [campaignId],
  );
  await addMember(host, await site.player(), campaignId);
  await expect(addMember(host, await site.player(), campaignId)).rejects.toThrow('campaignFull');
});

test('the last entry fits, the next is refused, and hidden ones are counted apart', async () => {
  await site.sql(
    `INSERT INTO case_entries (campaign_id, kind, title, body, secret, is_hidden, names, mentions, secret_mentions)
     SELECT $1, 'NOTE', 'Entry', '', '', false, '{}', '{}', '{}' FROM generate_series(2, ${CAMPAIGN_LIMITS.entries})`,
    [campaignId],
  );
  const add = (isHidden: boolean) =>
    refusalOf(host, 'createCaseEntry', {
      campaignId,
      input: { title: 'More', body: '', isHidden },
    });
  expect([await add(false), await add(false), await add(true)]).toEqual([
    [],
    ['tooManyEntries'],
    [],
  ]);
});

test('the last item fits in the stash, and the next is refused', async () => {
  const item = { campaignId, itemName: 'Salt' };
  for (let count = 0; count < CAMPAIGN_LIMITS.stashItems; count += 1)
    await perform(host, 'stashItem', item);
  expect(await refusalOf(host, 'stashItem', item)).toEqual(['stashFull']);
});
