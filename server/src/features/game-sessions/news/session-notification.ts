// The types and helpers that all notifications about a session share.
import { can } from '../../../../../rules/access/session-roles';
import { endOf, isOver } from '../../../../../rules/game-sessions';
import type { Services } from '../../../platform/context';
import type { UserEntity } from '../../accounts/user.entity';
import type { NotificationEntity } from '../../notifications/notification.entity';
import type { GameSessionEntity } from '../records/game-session.entity';
import { readSessions, type SessionWithRoster } from '../records/session-with-roster';
import { changesBetween, type StoredChanges } from './session-changes';

export interface SessionNews {
  session: SessionWithRoster;
  /** The player whom the event is about, if there is one. */
  playerId?: string;
  reason?: string | null;
  /** The session as it was, if the event is an edit. */
  before?: SessionWithRoster;
  /** Where to accept an invitation by e-mail, which has not yet given access to the session. */
  invitationPath?: string;
}

export interface SessionParams {
  sessionTitle: string;
  scheduledAt: string;
  timeZone: string;
  // Notifications from 0.1.0 have none of the following.
  /** A cancellation's calendar part needs the id even after the session is deleted. */
  sessionId?: string;
  durationMinutes?: number;
  /** The session's version before the event. */
  version?: number;
  /** When the session would have ended, had it not been moved. */
  formerEnd?: string;
  changes?: StoredChanges;
  invitationPath?: string;
}

export function sessionParamsOf({ session, before, invitationPath }: SessionNews): SessionParams {
  const { title, scheduledAt, timeZone, durationMinutes, version } = session;
  return {
    sessionId: session.id,
    sessionTitle: title,
    scheduledAt: scheduledAt.toISOString(),
    timeZone,
    durationMinutes,
    version,
    invitationPath,
    ...(before && {
      formerEnd: endOf(before).toISOString(),
      changes: changesBetween(before, session),
    }),
  };
}

/** Whether it is too late for news of a session to matter, as after the site was off for days. */
export function isTooLate(
  params: SessionParams,
  session: GameSessionEntity | null | undefined,
): boolean {
  if (session?.status === 'ACTIVE') return isOver(session, new Date());
  const { scheduledAt, durationMinutes = 0, formerEnd } = params;
  const end = endOf(session ?? { scheduledAt: new Date(scheduledAt), durationMinutes });
  return Date.now() > Math.max(end.getTime(), formerEnd ? Date.parse(formerEnd) : 0);
}

/** Reads a notification's session. Returns undefined if it is deleted or hidden from the user. */
export async function readNotifiedSession(
  { db }: Services,
  { subjectId }: NotificationEntity,
  user: UserEntity,
): Promise<SessionWithRoster | undefined> {
  const sessions = await readSessions(db.manager, subjectId ? [subjectId] : []);
  return sessions.find((session) => can(user, 'see', session));
}
