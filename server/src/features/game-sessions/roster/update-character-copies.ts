import { Any, type EntityManager } from 'typeorm';
import { FINISHED_STATUSES } from '../../../../../rules/game-sessions';
import type { CharacterChange } from '../../characters/sheet/write-change';
import { playerAndCharacterOf } from '../records/character-copy.entity';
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
    return publishSessionUpdates(transaction, await readSessionsInPlay(transaction, after.id));
  }

  for await (const sessions of lockSessionsOfCharacter(transaction, after.id)) {
    const where = { gameSessionId: Any(sessions.map(({ id }) => id)), characterId: after.id };
    await transaction.update(SeatEntity, where, playerAndCharacterOf(after));
    await transaction.update(
      WaitlistEntryEntity,
      { characterId: after.id },
      playerAndCharacterOf(after),
    );
    await publishSessionUpdates(transaction, sessions);
    // A new level can bring a waiting character into a session's range.
    await fillSeats(
      context,
      transaction,
      sessions.filter(({ waiting }) => waiting.length > 0),
    );
  }
}

/** The unfinished sessions in which a character has a seat. */
export function readSessionsInPlay(
  manager: EntityManager,
  characterId: string,
): Promise<{ id: string }[]> {
  return manager.query(
    `SELECT game.id FROM seats JOIN game_sessions game ON game.id = seats.game_session_id
     WHERE seats.character_id = $1 AND game.status <> ALL($2)`,
    [characterId, FINISHED_STATUSES],
  );
}
