import { Any, type EntityManager } from 'typeorm';
import { GameSessionEntity } from '../records/game-session.entity';
import { publishSessionUpdates } from '../records/roster-changes';
import type { SessionWithRoster } from '../records/session-with-roster';

/** Withdraws the handover offers of these locked sessions. */
export async function withdrawOffers(
  transaction: EntityManager,
  sessions: SessionWithRoster[],
): Promise<void> {
  if (sessions.length === 0) return;
  const ids = sessions.map(({ id }) => id);
  await transaction.update(GameSessionEntity, { id: Any(ids) }, { nextGameMasterId: null });
  await publishSessionUpdates(transaction, sessions);
}
