import type { EntityManager } from 'typeorm';
import { isFinished } from '../../../../../rules/game-sessions';
import { inSeriesOrder, readSessions, type SessionWithRoster } from './session-with-roster';

/** Names a session and, with `andFollowing`, the later sessions of its series. */
export interface SeriesScope {
  id: string;
  andFollowing?: boolean;
}

/** Checks that `other`, from the same series, comes after `session` and is unfinished. */
export function isFollowing(other: SessionWithRoster, session: SessionWithRoster): boolean {
  return inSeriesOrder(other, session) > 0 && !isFinished(other.status);
}

/**
 * Returns the unfinished sessions after this one in its series, in order. The session's booking
 * lock covers them too.
 */
export async function readFollowingSessions(
  transaction: EntityManager,
  session: SessionWithRoster,
): Promise<SessionWithRoster[]> {
  if (!session.seriesId) return [];
  const series = await readSessions(transaction, [session.seriesId], 'seriesId');
  return series.filter((other) => isFollowing(other, session));
}

/** Returns this session, and the later unfinished ones that have the same game master. */
export async function withSameGameMaster(
  transaction: EntityManager,
  session: SessionWithRoster,
): Promise<SessionWithRoster[]> {
  const following = await readFollowingSessions(transaction, session);
  return [
    session,
    ...following.filter(({ gameMasterId }) => gameMasterId === session.gameMasterId),
  ];
}
