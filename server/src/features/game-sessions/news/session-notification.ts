// The types and helpers that all notifications about a session share.
import { can } from '../../../../../rules/access/session-roles';
import type { Services } from '../../../platform/context';
import type { UserEntity } from '../../accounts/user.entity';
import type { NotificationEntity } from '../../notifications/notification.entity';
import { readSessions, type SessionWithRoster } from '../records/session-with-roster';

export interface SessionNews {
  session: SessionWithRoster;
  /** The player whom the event is about, if there is one. */
  playerId?: string;
  reason?: string | null;
}

export interface SessionParams {
  sessionTitle: string;
  scheduledAt: string;
  timeZone: string;
}

export function sessionParamsOf(session: SessionWithRoster): SessionParams {
  const { title, scheduledAt, timeZone } = session;
  return { sessionTitle: title, scheduledAt: scheduledAt.toISOString(), timeZone };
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
