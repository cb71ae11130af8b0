import type { EntityManager } from 'typeorm';
import { MEMBER_ROLES, userIdsWith } from '../../../../rules/access/session-roles';
import type { JobQueue } from '../../platform/jobs/job-queue';
import type { Happenings } from '../game-sessions/news/announce';
import type { SessionWithRoster } from '../game-sessions/records/session-with-roster';
import type { MessageEntity } from '../messages/message.entity';
import { MESSAGE_BATCH_SECONDS, messagesMail } from '../messages/messages-mail';
import { TELLING } from './audiences';
import { inboxChanges } from './bell/inbox';
import { notificationMail } from './mail/notification-mail';
import type { NotificationEntity } from './notification.entity';
import { trimInboxes } from './trim-inboxes';

type Draft = Pick<NotificationEntity, 'userId' | 'kind' | 'reason' | 'count' | 'unmailedFrom'> & {
  session: SessionWithRoster;
};
type Stored = Pick<NotificationEntity, 'id' | 'userId' | 'kind' | 'unmailedFrom'>;

/** Unread messages of one session share a row. A user who is being deleted is left out. */
async function store(
  transaction: EntityManager,
  actorId: string | null,
  drafts: Draft[],
): Promise<Stored[]> {
  if (drafts.length === 0) return [];
  const rows = drafts.map(({ session: { id, title, scheduledAt, timeZone }, ...draft }) => ({
    ...draft,
    id,
    title,
    scheduledAt,
    timeZone,
  }));
  const stored = await transaction.query<Stored[]>(
    `INSERT INTO notifications (actor_id, user_id, kind, game_session_id, session_title, scheduled_at,
                                time_zone, reason, count, unmailed_from)
     SELECT $1::uuid, draft.* FROM json_to_recordset($2::text::json) AS draft (
       "userId" uuid, kind text, id uuid, title text, "scheduledAt" timestamptz,
       "timeZone" text, reason text, count integer, "unmailedFrom" integer
     ) JOIN users ON users.id = draft."userId" FOR KEY SHARE OF users
     ON CONFLICT (user_id, game_session_id) WHERE kind = 'MESSAGES' AND NOT is_read DO UPDATE SET
       count = notifications.count + 1, actor_id = excluded.actor_id, created_at = excluded.created_at,
       unmailed_from = coalesce(notifications.unmailed_from, excluded.unmailed_from)
     RETURNING id, user_id AS "userId", kind, unmailed_from AS "unmailedFrom"`,
    [actorId, JSON.stringify(rows)],
  );
  const userIds = new Set(stored.map(({ userId }) => userId));
  await trimInboxes(transaction, [...userIds]);
  await inboxChanges.publishAll(
    transaction,
    [...userIds].map((userId) => ({ userId })),
  );
  return stored;
}

export async function notifyOfHappenings(
  jobs: JobQueue,
  transaction: EntityManager,
  { actorId, events }: Happenings,
): Promise<void> {
  // One change to a whole series is one piece of news, about its first session.
  const drafts = new Map<string, Draft>();
  for (const event of events) {
    const { kind, session, reason = null } = event;
    if (kind === 'FILLED') continue;
    for (const userId of TELLING[kind].audience(event)) {
      if (!userId || userId === actorId) continue;
      const key = [
        userId,
        kind,
        kind === 'REMINDER' ? session.id : (session.seriesId ?? session.id),
      ].join();
      const draft = drafts.get(key) ?? {
        userId,
        kind,
        session,
        reason,
        count: 0,
        unmailedFrom: null,
      };
      drafts.set(key, { ...draft, count: draft.count + 1 });
    }
  }

  const stored = await store(transaction, actorId, [...drafts.values()]);
  const mailed = stored.filter(({ kind }) => kind !== 'MESSAGES' && TELLING[kind].setting);
  await jobs.enqueueAll(
    transaction,
    notificationMail,
    mailed.map(({ id }) => ({ notificationId: id })),
  );
}

export async function notifyOfMessage(
  jobs: JobQueue,
  transaction: EntityManager,
  { session, message }: { session: SessionWithRoster; message: MessageEntity },
): Promise<void> {
  const { authorId, position } = message;
  const drafts = userIdsWith(session, MEMBER_ROLES)
    .filter((userId) => userId !== authorId)
    .map((userId): Draft => ({
      userId,
      kind: 'MESSAGES',
      session,
      reason: null,
      count: 1,
      unmailedFrom: position,
    }));

  const stored = await store(transaction, authorId, drafts);
  const batches = stored
    .filter(({ unmailedFrom }) => unmailedFrom === position)
    .map(({ id }) => ({ notificationId: id, from: position }));
  await jobs.enqueueAll(transaction, messagesMail, batches, {
    delaySeconds: MESSAGE_BATCH_SECONDS,
  });
}
