import type { EntityManager } from 'typeorm';
import type { CharacterEntity } from '../characters/character.entity';
import { GameSessionEntity } from './game-session.entity';
import { rosterChanges } from './roster-changes';
import { SeatEntity } from './seat.entity';
import type { SeatedSession } from './seated-session';

// The only two ways that a roster changes. Both need the session locked, and both keep the
// session object that they are given up to date.

export async function takeSeat(
  transaction: EntityManager,
  session: SeatedSession,
  character: CharacterEntity,
): Promise<void> {
  const seat = transaction.create(SeatEntity, {
    gameSessionId: session.id,
    playerId: character.ownerId,
    characterId: character.id,
    characterName: character.name,
    characterClass: character.origin.characterClass.name,
    characterEmblem: character.origin.characterClass.emblem,
    characterLevel: character.level,
  });
  await transaction.insert(SeatEntity, seat);
  session.seats.push(seat);
  await countSeats(transaction, session, +1);
  await rosterChanges.publish(transaction, {
    gameSessionId: session.id,
    kind: 'JOINED',
    playerId: character.ownerId,
  });
}

export async function freeSeat(
  transaction: EntityManager,
  session: SeatedSession,
  { playerId, kind }: { playerId: string; kind: 'LEFT' | 'REMOVED' },
): Promise<void> {
  await transaction.delete(SeatEntity, { gameSessionId: session.id, playerId });
  session.seats = session.seats.filter((seat) => seat.playerId !== playerId);
  await countSeats(transaction, session, -1);
  await rosterChanges.publish(transaction, { gameSessionId: session.id, kind, playerId });
}

async function countSeats(
  transaction: EntityManager,
  session: SeatedSession,
  change: number,
): Promise<void> {
  await transaction.increment(GameSessionEntity, { id: session.id }, 'seatsTaken', change);
  session.seatsTaken += change;
}
