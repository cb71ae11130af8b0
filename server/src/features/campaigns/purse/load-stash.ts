import { listLoader } from '../../../platform/loaders';
import type { StashItem } from './purse.type';

export const loadStash = listLoader(
  (manager, ids) =>
    manager.query<(StashItem & { campaignId: string })[]>(
      `SELECT id, campaign_id AS "campaignId", item ->> 'name' AS name, (item ->> 'usesLeft')::int AS "usesLeft"
       FROM stash_items WHERE campaign_id = ANY($1) ORDER BY created_at`,
      [ids],
    ),
  ({ campaignId }) => campaignId,
);
