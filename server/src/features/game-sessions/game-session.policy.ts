import type { SelectQueryBuilder } from 'typeorm';
import {
  isSeated,
  joinObstacle,
  leaveObstacle,
  type JoinObstacle,
  type LeaveObstacle,
} from '../../../../rules/seating';
import type { Problem, ProblemCode } from '../../platform/refusal';
import { isAdmin, type Viewer } from '../../platform/viewer';
import type { GameSessionEntity } from './game-session.entity';
import type { SeatedSession } from './seated-session';

export const SESSION_NOT_FOUND: Problem = { code: 'NOT_FOUND', messageKey: 'sessionNotFound' };

export function isMember(session: SeatedSession, viewer: Viewer): boolean {
  return session.gameMasterId === viewer.id || isSeated(session, viewer.id);
}

export function canSee(session: SeatedSession, viewer: Viewer): boolean {
  return session.isPublic || isAdmin(viewer) || isMember(session, viewer);
}

export function canEdit(session: SeatedSession, viewer: Viewer): boolean {
  return session.gameMasterId === viewer.id || isAdmin(viewer);
}

/** `isMember` as SQL, over the alias `game` and the parameter `viewerId`. */
export const IS_MEMBER = `game.id IN (
  SELECT id FROM game_sessions WHERE game_master_id = :viewerId
  UNION ALL
  SELECT game_session_id FROM seats WHERE player_id = :viewerId
)`;

/** `canSee` as SQL, for lists. */
export function narrowToVisible(
  query: SelectQueryBuilder<GameSessionEntity>,
  viewer: Viewer,
): void {
  if (!isAdmin(viewer)) query.andWhere(`(game.isPublic OR ${IS_MEMBER})`, { viewerId: viewer.id });
}

const OBSTACLE_CODES: Record<JoinObstacle | LeaveObstacle, ProblemCode> = {
  ownSession: 'FORBIDDEN',
  alreadySeated: 'CONFLICT',
  notSeated: 'NOT_FOUND',
  sessionFinished: 'SESSION_CLOSED',
  sessionFull: 'SESSION_FULL',
};

export function whyNotJoin(session: SeatedSession, userId: string): Problem | null {
  const obstacle = joinObstacle(session, userId);
  return obstacle && { code: OBSTACLE_CODES[obstacle], messageKey: obstacle };
}

export function whyNotLeave(session: SeatedSession, userId: string): Problem | null {
  const obstacle = leaveObstacle(session, userId);
  return obstacle && { code: OBSTACLE_CODES[obstacle], messageKey: obstacle };
}
