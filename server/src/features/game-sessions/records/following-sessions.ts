import type { EntityManager } from 'typeorm';
import { isFinished } from '../../../../../rules/game-sessions';
import { bySoonest, readUnfinishedSessions } from './campaigns';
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

/** Returns the unfinished sessions after this one in its campaign or its series, the soonest first. */
export async function readLaterSessions(
  transaction: EntityManager,
  session: SessionWithRoster,
): Promise<SessionWithRoster[]> {
  const { campaignId, scheduledAt } = session;
  const inSeries = await readFollowingSessions(transaction, session);
  const inCampaign = campaignId ? await readUnfinishedSessions(transaction, campaignId) : [];
  const others = inCampaign.filter(
    (other) => other.scheduledAt > scheduledAt && !inSeries.some(({ id }) => id === other.id),
  );
  return [...inSeries, ...others].sort(bySoonest);
}
