import type { EntityManager } from 'typeorm';
import { RemovalEntity } from '../records/removal.entity';
import type { SessionWithRoster } from '../records/session-with-roster';

/**
 * The time of a removal or a new link, both of which hold the series' lock. `now()` would be when
 * the transaction began, which can be before it waited for that lock.
 */
export const clockTime = (): string => 'clock_timestamp()';

/** Invitation links that were made before now will no longer admit this user. */
export async function recordRemoval(
  transaction: EntityManager,
  sessions: SessionWithRoster[],
  userId: string,
): Promise<void> {
  await transaction.upsert(
    RemovalEntity,
    sessions.map(({ id }) => ({ gameSessionId: id, userId, removedAt: clockTime })),
    ['gameSessionId', 'userId'],
  );
}
