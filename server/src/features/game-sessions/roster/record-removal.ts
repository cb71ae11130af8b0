import type { EntityManager } from 'typeorm';
import { RemovalEntity } from '../records/removal.entity';
import type { SessionWithRoster } from '../records/session-with-roster';

/**
 * SQL for the time of a removal or of a new invitation link, which are compared later. Both are
 * written under the booking lock. `now()` would be wrong, because it is the time when the
 * transaction began, which can be before it got that lock.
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
