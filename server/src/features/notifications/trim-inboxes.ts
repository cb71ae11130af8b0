import type { EntityManager } from 'typeorm';
import { STORAGE_LIMITS } from '../../../../rules/storage-limits';

/** Deletes each user's oldest notifications past the limit. Locked rows are left for next time. */
export async function trimInboxes(transaction: EntityManager, userIds: string[]): Promise<void> {
  await transaction.query(
    `DELETE FROM notifications WHERE id = ANY(ARRAY(
       SELECT id FROM notifications WHERE id = ANY(ARRAY(
         SELECT surplus.id FROM unnest($1::uuid[]) AS recipients (id), LATERAL (
           SELECT id FROM notifications WHERE user_id = recipients.id
           ORDER BY created_at DESC, id DESC OFFSET ${STORAGE_LIMITS.notifications}
         ) AS surplus
       )) FOR UPDATE SKIP LOCKED
     ))`,
    [userIds],
  );
}
