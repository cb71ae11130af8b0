import { can, isMember } from '../../../../../rules/access/session-roles';
import { isFinished } from '../../../../../rules/game-sessions';
import { isSeated } from '../../../../../rules/seating';
import { siteUrl } from '../../../platform/config';
import type { Services } from '../../../platform/context';
import { JobKind } from '../../../platform/jobs/job-queue';
import { translator } from '../../../platform/translations';
import { UserEntity } from '../../accounts/user.entity';
import {
  readSessions,
  type SessionWithRoster,
} from '../../game-sessions/records/session-with-roster';
import { requestsOf } from '../../game-sessions/roster/waitlist';
import { formatStart } from '../../game-sessions/time-zones/format-start';
import { TELLING } from '../audiences';
import { NotificationEntity } from '../notification.entity';
import { sendIfWanted } from './send-if-wanted';

export const notificationMail = new JobKind<{ notificationId: string }>('notificationMail');

interface Subject {
  notification: NotificationEntity;
  user: UserEntity;
  /** Undefined if it is gone, or if the user may no longer see it. */
  session: SessionWithRoster | undefined;
}

export async function readSubject({ db }: Services, id: string): Promise<Subject | null> {
  const notification = await db.manager.findOneBy(NotificationEntity, { id });
  const user =
    notification && (await db.manager.findOneBy(UserEntity, { id: notification.userId }));
  if (!notification || !user) return null;
  const ids = notification.gameSessionId ? [notification.gameSessionId] : [];
  const session = (await readSessions(db.manager, ids)).find((found) => can(user, 'see', found));
  return { notification, user, session };
}

/** A job can run hours late, and by then its news may be wrong. */
function isStillTrue({
  notification: { kind, scheduledAt, actorId },
  user,
  session,
}: Subject): boolean {
  if (kind === 'CANCELLED' || kind === 'REMOVED' || kind === 'DECLINED') return true;
  if (!session || isFinished(session.status)) return false;

  const hasMoved = session.scheduledAt.getTime() !== scheduledAt.getTime();
  if (kind === 'REMINDER') return !hasMoved && scheduledAt > new Date() && isMember(session, user);
  if (kind === 'REQUESTED') return requestsOf(session).some(({ playerId }) => playerId === actorId);
  if (kind === 'PROMOTED') return isSeated(session, user.id);
  return kind !== 'RESCHEDULED' || !hasMoved;
}

export async function sendNotificationMail(
  services: Services,
  { notificationId }: { notificationId: string },
): Promise<void> {
  const subject = await readSubject(services, notificationId);
  if (!subject || !isStillTrue(subject)) return;
  const { notification, user, session } = subject;
  const { kind, actorId, reason, count } = notification;
  if (kind === 'MESSAGES' || kind === 'JOINED' || kind === 'LEFT') return;

  const t = translator(user.language);
  const actor = actorId ? await services.db.manager.findOneBy(UserEntity, { id: actorId }) : null;
  const params = {
    title: notification.sessionTitle,
    time: formatStart(session ?? notification, user.language),
    name: actor?.displayName ?? t('news.someone'),
  };
  const paragraphs = [
    t(`news.${kind}.body`, params),
    kind === 'RESCHEDULED' && session && isSeated(session, user.id) && t('news.reconfirm'),
    count > 1 && t('news.series'),
    reason && t('news.reason', { reason }),
  ];
  const path = session ? `/sessions/${session.id}` : '/sessions/find';
  await sendIfWanted(services, user, TELLING[kind].setting, {
    subject: t(`news.${kind}.subject`, params),
    body: paragraphs.filter(Boolean).join('\n\n'),
    action: {
      label: t(session ? 'news.open' : 'news.findAnother'),
      url: siteUrl(services.config) + path,
    },
    isInvitation: kind === 'INVITED',
  });
}
