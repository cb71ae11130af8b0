import { MEMBER_ROLES } from '../../../../../rules/access/session-roles';
import { FINISHED_STATUSES } from '../../../../../rules/game-sessions';
import type { SignedInContext } from '../../../platform/context';
import { listLoader } from '../../../platform/loaders';
import { isOneOf } from '../access/role-conditions';
import type { GameSessionEntity } from '../records/game-session.entity';
import type { SessionReference } from './series.type';

const MAX_CLASHES = 8;
const MS_PER_MINUTE = 60_000;

interface Booking extends SessionReference {
  userId: string;
  /** In milliseconds, like `Date.now()`. */
  startsAt: number;
  endsAt: number;
}

/**
 * Loads the unfinished sessions that a user runs or has a seat in, earliest first. One load serves
 * a whole page of sessions. An SQL join would return a row for every clashing pair.
 */
const loadBookings = listLoader(
  (manager, userIds) =>
    manager.query<Booking[]>(
      `SELECT own.user_id AS "userId", id, title, status,
              scheduled_at AS "scheduledAt", time_zone AS "timeZone",
              round(date_part('epoch', scheduled_at) * 1000) AS "startsAt",
              round((date_part('epoch', scheduled_at) + duration_minutes * 60) * 1000) AS "endsAt"
       FROM session_roles own JOIN game_sessions ON id = own.game_session_id
       WHERE own.user_id = ANY($1) AND ${isOneOf('own.role', MEMBER_ROLES)} AND status <> ALL($2)
       ORDER BY scheduled_at`,
      [userIds, FINISHED_STATUSES],
    ),
  (booking) => booking.userId,
);

/** Returns the first few of the viewer's other unfinished sessions that overlap this one. */
export async function findClashes(
  context: SignedInContext,
  session: Pick<GameSessionEntity, 'id' | 'scheduledAt' | 'durationMinutes'>,
): Promise<SessionReference[]> {
  const startsAt = session.scheduledAt.getTime();
  const endsAt = startsAt + session.durationMinutes * MS_PER_MINUTE;
  const clashes: Booking[] = [];
  for (const booking of await loadBookings(context, context.viewer.id)) {
    if (booking.startsAt >= endsAt || clashes.length === MAX_CLASHES) break;
    if (booking.endsAt > startsAt && booking.id !== session.id) clashes.push(booking);
  }
  return clashes;
}
