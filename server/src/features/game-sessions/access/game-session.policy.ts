import { can } from '../../../../../rules/access/session-roles';
import { isOver } from '../../../../../rules/game-sessions';
import {
  joinObstacle,
  leaveObstacle,
  waitObstacle,
  type JoinObstacle,
  type LeaveObstacle,
} from '../../../../../rules/seating';
import type { Problem, ProblemCode } from '../../../platform/refusal';
import type { Viewer } from '../../../platform/viewer';
import type { SessionWithRoster } from '../records/session-with-roster';

export const SESSION_NOT_FOUND: Problem = { code: 'NOT_FOUND', messageKey: 'sessionNotFound' };

/** The session properties that `can` and `roleIn` read. Pass them to `@Reads`. */
export const ROLE_PROPERTIES = [
  'isPublic',
  'gameMasterId',
  'nextGameMasterId',
  'seats',
  'waiting',
  'guests',
  'holds',
  'campaign',
  'sharing',
] as const;

export function canSeeDirections(
  session: SessionWithRoster,
  viewer: Pick<Viewer, 'id' | 'role'>,
): boolean {
  return can(viewer, 'seeDirections', session) && !isOver(session, new Date());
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
