import type { EntityManager } from 'typeorm';
import { isFinished } from '../../../../../rules/game-sessions';
import { inSeriesOrder, readSessions, type SessionWithRoster } from './session-with-roster';

/** A session, and perhaps all that follow it in its series. */
export interface SeriesScope {
  id: string;
  andFollowing?: boolean;
}

/** Whether a session of the same series comes after this one, and is unfinished. */
export function isFollowing(other: SessionWithRoster, session: SessionWithRoster): boolean {
  return inSeriesOrder(other, session) > 0 && !isFinished(other.status);
}

/** The unfinished sessions after this one in its series, in order. Its lock covers them. */
export async function followingOf(
  transaction: EntityManager,
  session: SessionWithRoster,
): Promise<SessionWithRoster[]> {
  if (!session.seriesId) return [];
  const series = await readSessions(transaction, [session.seriesId], 'seriesId');
  return series.filter((other) => isFollowing(other, session));
}

/** This session, and those after it that have the same game master. */
export async function withSameGameMaster(
  transaction: EntityManager,
  session: SessionWithRoster,
): Promise<SessionWithRoster[]> {
  const following = await followingOf(transaction, session);
  return [
    session,
    ...following.filter(({ gameMasterId }) => gameMasterId === session.gameMasterId),
  ];
}
