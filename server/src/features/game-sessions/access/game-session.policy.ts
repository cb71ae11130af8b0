import { isOver } from '../../../../../rules/game-sessions';
import {
  admissionOf,
  isSeated,
  isWaiting,
  joinObstacle,
  leaveObstacle,
  waitObstacle,
  type JoinObstacle,
  type LeaveObstacle,
} from '../../../../../rules/seating';
import type { Problem, ProblemCode } from '../../../platform/refusal';
import { isAdmin, type Viewer } from '../../../platform/viewer';
import type { SessionOutline, SessionWithRoster } from '../records/session-with-roster';

export const SESSION_NOT_FOUND: Problem = { code: 'NOT_FOUND', messageKey: 'sessionNotFound' };

type Asker = Pick<Viewer, 'id' | 'role'>;

export function isMember(session: SessionOutline, viewer: Asker): boolean {
  return session.gameMasterId === viewer.id || isSeated(session, viewer.id);
}

export function memberIdsOf(session: SessionOutline): string[] {
  const ids = [session.gameMasterId, ...session.seats.map(({ playerId }) => playerId)];
  return ids.filter((id) => id !== null);
}

/** Everyone whom the session treats differently from a stranger, admins apart. */
export function everyoneIn(session: SessionOutline): string[] {
  return [
    ...memberIdsOf(session),
    ...session.waiting.map(({ playerId }) => playerId),
    ...session.guests.map(({ userId }) => userId),
    ...(session.nextGameMasterId ? [session.nextGameMasterId] : []),
  ];
}

/** Not a member yet, but on the way to being one. */
function isAtTheDoor(session: SessionOutline, userId: string): boolean {
  return (
    session.nextGameMasterId === userId ||
    isWaiting(session, userId) ||
    admissionOf(session, userId) === 'INVITED'
  );
}

export function canSee(session: SessionOutline, viewer: Asker): boolean {
  return (
    session.isPublic ||
    isAdmin(viewer) ||
    isMember(session, viewer) ||
    isAtTheDoor(session, viewer.id)
  );
}

/** An admin's powers do not reach this far: it may be someone's home address. */
export function canSeeDirections(session: SessionWithRoster, viewer: Asker): boolean {
  return isMember(session, viewer) && !isOver(session, new Date());
}

export function canEdit(session: SessionWithRoster, viewer: Viewer): boolean {
  return session.gameMasterId === viewer.id || isAdmin(viewer);
}

/** `isMember` as SQL, over the alias `game` and the parameter `viewerId`. */
export const IS_MEMBER = `game.id IN (
  SELECT id FROM game_sessions WHERE game_master_id = :viewerId
  UNION ALL
  SELECT game_session_id FROM seats WHERE player_id = :viewerId
)`;

/** `isAtTheDoor` as SQL, in the same way. */
export const IS_AT_THE_DOOR = `game.id IN (
  SELECT id FROM game_sessions WHERE next_game_master_id = :viewerId
  UNION ALL
  SELECT game_session_id FROM waitlist_entries WHERE player_id = :viewerId
  UNION ALL
  SELECT game_session_id FROM guests WHERE user_id = :viewerId AND admission = 'INVITED'
)`;

/** `canSee` as SQL, in the same way. */
export function isVisibleTo(viewer: Viewer): string {
  return isAdmin(viewer) ? 'true' : `(game.is_public OR ${IS_MEMBER} OR ${IS_AT_THE_DOOR})`;
}

const OBSTACLE_CODES: Record<JoinObstacle | LeaveObstacle, ProblemCode> = {
  ownSession: 'FORBIDDEN',
  alreadySeated: 'CONFLICT',
  notSeated: 'NOT_FOUND',
  sessionFinished: 'SESSION_CLOSED',
  sessionFull: 'SESSION_FULL',
  waitlistFull: 'SESSION_FULL',
  alreadyWaiting: 'CONFLICT',
  barred: 'FORBIDDEN',
};

export function whyNotJoin(session: SessionWithRoster, userId: string): Problem | null {
  const obstacle = joinObstacle(session, userId);
  return obstacle && { code: OBSTACLE_CODES[obstacle], messageKey: obstacle };
}

export function whyNotWait(session: SessionWithRoster, userId: string): Problem | null {
  const obstacle = waitObstacle(session, userId);
  return obstacle && { code: OBSTACLE_CODES[obstacle], messageKey: obstacle };
}

export function whyNotLeave(session: SessionWithRoster, userId: string): Problem | null {
  const obstacle = leaveObstacle(session, userId);
  return obstacle && { code: OBSTACLE_CODES[obstacle], messageKey: obstacle };
}
