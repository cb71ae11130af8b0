import { Any, type EntityManager } from 'typeorm';
import { Topic } from '../../platform/events/broadcasts';
import { JobKind, type JobQueue } from '../../platform/jobs/job-queue';
import { kindOf, type NotificationDetails, type NotificationKind } from './notification-kind';
import { NotificationEntity } from './notification.entity';
import { trimInboxes } from './trim-inboxes';

export const inboxChanges = new Topic<{ userId: string }>('inboxChanged');
export const notificationMail = new JobKind<{ notificationId: string }>('notificationMail');

/** One user's notification, before it is stored. */
export interface Draft extends NotificationDetails<object> {
  userId: string;
  kind: string;
  isGathering: boolean;
}

export type StoredNotification = Pick<NotificationEntity, 'id' | 'userId' | 'kind' | 'params'>;

/** Returns a draft for each user in the kind's audience. */
export function draftsOf<Event>(kind: NotificationKind<Event>, event: Event): Draft[] {
  const draft = { ...kind.detailsOf(event), kind: kind.name, isGathering: kind.gathers ?? false };
  return kind.audience(event).map((userId) => ({ ...draft, userId }));
}

/**
 * Stores notifications, tells their recipients' open pages and queues the mail, all in the caller's
 * transaction. For example: `notify(context, transaction, draftsOf(kind, event))`.
 */
export async function notify(
  { jobs, viewer }: { jobs: JobQueue; viewer: { id: string } | null },
  transaction: EntityManager,
  drafts: Draft[],
): Promise<StoredNotification[]> {
  const forOthers = drafts.filter(({ userId }) => userId !== viewer?.id);
  if (forOthers.length === 0) return [];
  const stored = await store(transaction, viewer?.id ?? null, countByGroup(forOthers));

  const userIds = [...new Set(stored.map(({ userId }) => userId))];
  await trimInboxes(transaction, userIds);
  await inboxChanges.publishAll(
    transaction,
    userIds.map((userId) => ({ userId })),
  );
  const mailed = stored.filter((notification) => kindOf(notification).mail);
  await jobs.enqueueAll(
    transaction,
    notificationMail,
    mailed.map(({ id }) => ({ notificationId: id })),
  );
  return stored;
}

/** Call this after deleting records, so that no notification links to them. */
export async function unlinkNotifications(
  transaction: EntityManager,
  ids: string[],
): Promise<void> {
  await transaction.update(NotificationEntity, { subjectId: Any(ids) }, { subjectId: null });
}

type CountedDraft = Draft & { count: number };

function countByGroup(drafts: Draft[]): CountedDraft[] {
  const groups = new Map<string, CountedDraft>();
  for (const draft of drafts) {
    const key = [draft.userId, draft.kind, draft.group ?? draft.subjectId].join();
    const first = groups.get(key) ?? { ...draft, count: 0 };
    groups.set(key, { ...first, count: first.count + 1 });
  }
  return [...groups.values()];
}

/**
 * Inserts the drafts. A draft that is merged into an unread notification only adds the params that
 * the notification lacks. A recipient whose account has just been deleted is skipped.
 */
function store(
  transaction: EntityManager,
  actorId: string | null,
  drafts: CountedDraft[],
): Promise<StoredNotification[]> {
  // All recipients are locked before any row is written, or deleting one of them could deadlock.
  return transaction.query(
    `INSERT INTO notifications (actor_id, user_id, kind, subject_id, params, reason, count, is_gathering)
     SELECT $1::uuid, draft.* FROM json_to_recordset($2::text::json) AS draft (
       "userId" uuid, kind text, "subjectId" uuid, params jsonb, reason text, count integer,
       "isGathering" boolean
     ) WHERE draft."userId" = ANY(ARRAY(SELECT id FROM users WHERE id = ANY($3) FOR KEY SHARE))
     ON CONFLICT (user_id, kind, subject_id) WHERE is_gathering AND NOT is_read DO UPDATE SET
       count = notifications.count + excluded.count, params = excluded.params || notifications.params,
       actor_id = excluded.actor_id, created_at = excluded.created_at
     RETURNING id, user_id AS "userId", kind, params`,
    [actorId, JSON.stringify(drafts), [...new Set(drafts.map(({ userId }) => userId))]],
  );
}
