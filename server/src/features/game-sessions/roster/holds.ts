// A hold keeps a seat for someone who has yet to choose a character. The caller holds the booking lock.
import { Any, type EntityManager } from 'typeorm';
import { isHeldFor } from '../../../../../rules/seating';
import { GameSessionEntity } from '../records/game-session.entity';
import { publishSessionUpdates } from '../records/roster-changes';
import { SeatHoldEntity } from '../records/seat-hold.entity';
import type { SessionWithRoster } from '../records/session-with-roster';

/** The sessions must have a free seat. This also updates `holds` on the session objects. */
export async function holdSeats(
  transaction: EntityManager,
  sessions: SessionWithRoster[],
  userId: string,
): Promise<void> {
  if (sessions.length === 0) return;
  const ids = sessions.map(({ id }) => id);
  await transaction.insert(
    SeatHoldEntity,
    ids.map((gameSessionId) => ({ gameSessionId, userId })),
  );
  await transaction.increment(GameSessionEntity, { id: Any(ids) }, 'seatsTaken', 1);
  await publishSessionUpdates(transaction, sessions);
  for (const session of sessions) session.holds = [...session.holds, { userId }];
}

/** Frees whichever seats are held for a user in these sessions, and updates their `holds`. */
export async function releaseHolds(
  transaction: EntityManager,
  sessions: SessionWithRoster[],
  userId: string,
): Promise<void> {
  const holding = sessions.filter((session) => isHeldFor(session, userId));
  if (holding.length === 0) return;
  const ids = holding.map(({ id }) => id);
  await transaction.delete(SeatHoldEntity, { gameSessionId: Any(ids), userId });
  await transaction.decrement(GameSessionEntity, { id: Any(ids) }, 'seatsTaken', 1);
  await publishSessionUpdates(transaction, holding);
  for (const session of holding)
    session.holds = session.holds.filter((hold) => hold.userId !== userId);
}
