import type { EntityManager } from 'typeorm';
import { isFinished } from '../../../../rules/game-sessions';
import { lockSessions } from './lock-game-session';
import { SeatEntity } from './seat.entity';
import { freeSeat } from './seats';

/** A deleted character leaves its unfinished sessions. Finished ones keep its name. */
export async function freeSeatsOfCharacter(
  transaction: EntityManager,
  { characterId }: { characterId: string },
): Promise<void> {
  const seats = await transaction.findBy(SeatEntity, { characterId });
  const sessions = await lockSessions(
    transaction,
    seats.map((seat) => seat.gameSessionId),
  );

  for (const session of sessions) {
    // Looked up again: the player may have been removed while we waited for the lock.
    const playerId = session.seats.find((seat) => seat.characterId === characterId)?.playerId;
    if (playerId && !isFinished(session.status)) {
      await freeSeat(transaction, session, { playerId, kind: 'LEFT' });
    }
  }
}
