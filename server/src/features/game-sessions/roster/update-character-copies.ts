import { Any, type EntityManager } from 'typeorm';
import type { CharacterChange } from '../../characters/sheet/write-change';
import { playerAndCharacterOf } from '../records/character-copy.entity';
import { readCurrentGameMasters } from '../records/game-session.loaders';
import { publishSessionUpdates } from '../records/roster-changes';
import { SeatEntity } from '../records/seat.entity';
import { WaitlistEntryEntity } from '../records/waitlist-entry.entity';
import { lockSessionsOfCharacter } from './free-seats-of-character';
import { fillSeats } from './seats';

/** Keeps the rosters of unfinished sessions in step with a character's name, level and HP. */
export async function updateCharacterCopies(
  transaction: EntityManager,
  { context, before, after }: CharacterChange,
): Promise<void> {
  if (before.name === after.name && before.level === after.level) {
    if (before.hp === after.hp) return;
    const seats = await readCurrentGameMasters(transaction, [after.id]);
    return publishSessionUpdates(
      transaction,
      seats.map(({ gameSessionId }) => ({ id: gameSessionId })),
    );
  }

  for await (const sessions of lockSessionsOfCharacter(transaction, after.id)) {
    const where = { gameSessionId: Any(sessions.map(({ id }) => id)), characterId: after.id };
    await transaction.update(SeatEntity, where, playerAndCharacterOf(after));
    await transaction.update(WaitlistEntryEntity, where, playerAndCharacterOf(after));
    await publishSessionUpdates(transaction, sessions);
    // A new level can bring a waiting character into a session's range.
    await fillSeats(
      context,
      transaction,
      sessions.filter(({ waiting }) => waiting.length > 0),
    );
  }
}
