import { Any, type EntityManager } from 'typeorm';
import { CAMPAIGN_HOST_ROLES, CAMPAIGN_ROLES } from '../../../../rules/access/campaign-roles';
import {
  pickEach,
  type Batches,
  type PersonalData,
} from '../../platform/personal-data/personal-data';
import { readByIds } from '../../platform/personal-data/read-in-batches';
import { CampaignMemberEntity } from '../game-sessions/records/campaign-member.entity';
import { CaseEntryEntity } from './case-file/case-entry.entity';
import { CaseVersionEntity } from './case-file/case-version.entity';
import { TransferEntity } from './purse/transfer.entity';

function exportMemberships(manager: EntityManager, userId: string): Batches {
  const idsInOrder =
    'SELECT campaign_id FROM campaign_members WHERE user_id = $1 ORDER BY joined_at';
  // Someone who has left may no longer see the campaign, so its name and description are left out.
  return readByIds(manager, { userId, idsInOrder, batchSize: 50 }, (ids) =>
    manager.query<object[]>(
      `SELECT id AS "campaignId", standing, character_id AS "characterId", joined_at AS "joinedAt",
         CASE WHEN standing = ANY($3) THEN name END AS name,
         CASE WHEN standing = ANY($3) THEN description END AS description
       FROM campaign_members JOIN campaigns ON id = campaign_id
       WHERE user_id = $1 AND id = ANY($2) ORDER BY joined_at`,
      [userId, ids, CAMPAIGN_ROLES],
    ),
  );
}

const IS_HOSTED_BY_USER = `EXISTS (
  SELECT FROM campaign_members WHERE campaign_id = entry.campaign_id AND user_id = $1 AND standing = ANY($3)
)`;

/** Lists the entries that a user wrote last, without anything that is hidden from them. */
function exportEntries(manager: EntityManager, userId: string): Batches {
  const idsInOrder =
    'SELECT id FROM case_entries WHERE $1 IN (author_id, secret_author_id) ORDER BY id';
  return readByIds(manager, { userId, idsInOrder, batchSize: 20 }, (ids) =>
    manager.query<object[]>(
      `SELECT id, campaign_id AS "campaignId", kind, title, body,
         CASE WHEN ${IS_HOSTED_BY_USER} THEN secret END AS secret
       FROM case_entries entry
       WHERE id = ANY($2) AND (${IS_HOSTED_BY_USER} OR (author_id = $1 AND NOT is_hidden)) ORDER BY id`,
      [userId, ids, CAMPAIGN_HOST_ROLES],
    ),
  );
}

function exportTransfers(manager: EntityManager, userId: string): Batches {
  const idsInOrder = 'SELECT id FROM transfers WHERE actor_id = $1 ORDER BY created_at';
  const rows = readByIds(manager, { userId, idsInOrder, batchSize: 100 }, (ids) =>
    manager.find(TransferEntity, { where: { id: Any(ids) }, order: { createdAt: 'ASC' } }),
  );
  return pickEach(rows, ['campaignId', 'characterName', 'amount', 'itemName', 'note', 'createdAt']);
}

export const campaignsPersonalData: PersonalData[] = [
  {
    entity: CampaignMemberEntity,
    export: { campaigns: exportMemberships },
    // The membership itself goes in `withdrawFromCampaigns`, or by cascade.
    erase: (transaction, user) =>
      transaction.query(
        `UPDATE audit_entries SET before = replace(before::text, $1, 'deleted account')::json,
           after = replace(after::text, $1, 'deleted account')::json
         WHERE kind = 'CAMPAIGN' AND (strpos(before::text, $1) > 0 OR strpos(after::text, $1) > 0)`,
        [user.id],
      ),
  },
  {
    entity: CaseEntryEntity,
    export: { caseEntries: exportEntries },
    // An entry is the whole group's, so it stays without its author's name.
    erase: (transaction, user) =>
      transaction.update(CaseEntryEntity, { authorId: user.id }, { authorId: null }),
  },
  {
    entity: CaseVersionEntity,
    export: {
      exempt: "A version is an earlier text of an entry, and is shown on that entry's page.",
    },
    erase: 'cascade',
  },
  {
    entity: TransferEntity,
    export: { transfers: exportTransfers },
    // The line stays, so that the log still adds up to the purse.
    erase: (transaction, user) =>
      transaction.update(TransferEntity, { actorId: user.id }, { note: '' }),
  },
];
