import { Any, type DataSource, type EntityManager } from 'typeorm';
import { NOTIFICATION_DAYS } from '../../../../../rules/limits';
import type { SignedInContext } from '../../../platform/context';
import { defineFeed } from '../../../platform/events/live-feed';
import { isUuid } from '../../../platform/ids';
import { paginate, type Page, type PageRequest } from '../../../platform/pagination';
import { refreshViewers } from '../../accounts/viewers';
import { NotificationEntity } from '../notification.entity';
import { inboxChanges } from '../notify';
import type { Inbox } from './notification.type';

export async function readInbox(manager: EntityManager, userId: string): Promise<Inbox> {
  return { unreadCount: await manager.countBy(NotificationEntity, { userId, isRead: false }) };
}

export function listNotifications(
  { db, viewer }: SignedInContext,
  request: PageRequest,
): Promise<Page<NotificationEntity>> {
  const query = db.manager
    .createQueryBuilder(NotificationEntity, 'notification')
    .where({ userId: viewer.id });
  return paginate(query, { by: 'createdAt', kind: 'instant', direction: 'DESC' }, request);
}

export interface NotificationChoice {
  ids?: string[] | null;
  subjectId?: string | null;
}

export function markRead(
  { db, viewer }: SignedInContext,
  { ids, subjectId }: NotificationChoice,
): Promise<void> {
  const where = {
    userId: viewer.id,
    isRead: false,
    ...(ids && { id: Any(ids.filter(isUuid)) }),
    ...(subjectId && { subjectId: Any([subjectId].filter(isUuid)) }),
  };
  return db.transaction(async (transaction) => {
    const { affected } = await transaction.update(NotificationEntity, where, { isRead: true });
    if (affected) await inboxChanges.publish(transaction, { userId: viewer.id });
  });
}

export const watchInbox = defineFeed<unknown, Inbox>({
  refreshViewers,
  listen: (broadcasts, report) =>
    broadcasts.on(inboxChanges, (change) => report(change.userId, change)),
  async prepare({ db }, userId) {
    const event = await readInbox(db.manager, userId);
    return () => ({ event });
  },
});

export async function deleteOldNotifications(db: DataSource): Promise<void> {
  await db.query(
    `DELETE FROM notifications WHERE created_at < now() - interval '${NOTIFICATION_DAYS} days'`,
  );
}
