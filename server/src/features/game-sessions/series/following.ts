import type { EntityManager } from 'typeorm';
import { isFinished } from '../../../../../rules/game-sessions';
import { inSeriesOrder, readSeatedSessions, type SeatedSession } from '../seated-session';

/** A session, and perhaps all that follow it in its series. */
export interface Reach {
  id: string;
  andFollowing?: boolean;
}

/** The unfinished sessions after this one in its series, in order. Its lock covers them. */
export async function followingOf(
  transaction: EntityManager,
  session: SeatedSession,
): Promise<SeatedSession[]> {
  if (!session.seriesId) return [];
  const series = await readSeatedSessions(transaction, [session.seriesId], 'seriesId');
  return series.filter((other) => inSeriesOrder(other, session) > 0 && !isFinished(other.status));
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
