import type { EntityManager } from 'typeorm';
import { isFinished } from '../../../../../rules/game-sessions';
import { inSeriesOrder, readSeatedSessions, type SeatedSession } from '../seated-session';

/** A session, and perhaps all that follow it in its series. */
export interface Reach {
  id: string;
  andFollowing?: boolean;
}

/** Whether a session of the same series comes after this one, and is unfinished. */
export function isFollowing(other: SeatedSession, session: SeatedSession): boolean {
  return inSeriesOrder(other, session) > 0 && !isFinished(other.status);
}

/** The unfinished sessions after this one in its series, in order. Its lock covers them. */
export async function followingOf(
  transaction: EntityManager,
  session: SeatedSession,
): Promise<SeatedSession[]> {
  if (!session.seriesId) return [];
  const series = await readSeatedSessions(transaction, [session.seriesId], 'seriesId');
  return series.filter((other) => isFollowing(other, session));
}

/** This session, and those after it that have the same game master. */
export async function withSameGameMaster(
  transaction: EntityManager,
  session: SeatedSession,
): Promise<SeatedSession[]> {
  const following = await followingOf(transaction, session);
  return [
    session,
    ...following.filter(({ gameMasterId }) => gameMasterId === session.gameMasterId),
  ];
}
