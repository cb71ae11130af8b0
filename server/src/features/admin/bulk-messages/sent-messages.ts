import type { DataSource, EntityManager } from 'typeorm';
import { NOTIFICATION_DAYS } from '../../../../../rules/limits';
import { isUuid } from '../../../platform/ids';
import { defineLoader } from '../../../platform/loaders';
import { paginate, type Page, type PageRequest } from '../../../platform/pagination';
import type { PersonalData } from '../../../platform/personal-data/personal-data';
import { readByIds } from '../../../platform/personal-data/read-in-batches';
import { BulkMessageEntity } from './bulk-message.entity';
import type { DeliveryProgress } from './bulk-message.type';
import { RecipientEntity } from './recipient.entity';

export function listBulkMessages(
  manager: EntityManager,
  id: string | null | undefined,
  request: PageRequest,
): Promise<Page<BulkMessageEntity>> {
  const query = manager.createQueryBuilder(BulkMessageEntity, 'message');
  if (id) query.where(isUuid(id) ? { id } : 'false');
  return paginate(query, { by: 'createdAt', kind: 'instant', direction: 'DESC' }, request);
}

export const loadProgress = defineLoader((manager, ids) =>
  manager.query<DeliveryProgress[]>(
    `SELECT count(stage)::int AS "recipientCount",
       count(*) FILTER (WHERE stage <> 'WAITING')::int AS "notifiedCount",
       count(*) FILTER (WHERE stage = 'DONE')::int AS "doneCount"
     FROM unnest($1::uuid[]) WITH ORDINALITY AS message (id, place)
     LEFT JOIN bulk_message_recipients ON message_id = message.id
     GROUP BY place ORDER BY place`,
    [ids],
  ),
);

/** A message is kept for as long as a notification shows it. */
export async function deleteOldBulkMessages(db: DataSource): Promise<void> {
  await db.query(
    `DELETE FROM bulk_messages WHERE created_at < now() - interval '${NOTIFICATION_DAYS} days'
       AND NOT EXISTS (SELECT FROM notifications WHERE subject_id = bulk_messages.id)`,
  );
}

const RECEIVED_IDS = `SELECT message_id FROM bulk_message_recipients
  JOIN bulk_messages ON id = message_id WHERE user_id = $1 ORDER BY created_at, id`;

export const recipientsPersonalData: PersonalData = {
  entity: RecipientEntity,
  export: {
    messagesFromAdmins: (manager, userId) =>
      readByIds(manager, { userId, idsInOrder: RECEIVED_IDS, batchSize: 50 }, (ids) =>
        manager.query<unknown[]>(
          `SELECT subject, body, created_at AS "createdAt" FROM bulk_messages
           WHERE id = ANY($1) ORDER BY created_at, id`,
          [ids],
        ),
      ),
  },
  erase: 'cascade',
};
