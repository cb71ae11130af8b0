import type { EntityManager } from 'typeorm';
import { FINISHED_STATUSES } from '../../../../../rules/game-sessions';
import type { SignedInContext } from '../../../platform/context';
import { lockInBatches } from '../access/session-batches';
import type { SessionWithRoster } from '../records/session-with-roster';
import { removeFromRoster } from './seats';

/**
 * One statement reads both seats and the waitlist. With two, a character who was seated from the
 * waitlist in between could be missed by both.
 */
const IS_UNFINISHED_WITH_CHARACTER = `game.status <> ALL(:finished) AND game.id IN (
  SELECT game_session_id FROM seats WHERE character_id = :characterId
  UNION SELECT game_session_id FROM waitlist_entries WHERE character_id = :characterId
)`;

/** Locks the unfinished sessions where a character is seated or waiting, and yields batches. */
export function lockSessionsOfCharacter(
  transaction: EntityManager,
  characterId: string,
): AsyncGenerator<SessionWithRoster[]> {
  const parameters = { characterId, finished: FINISHED_STATUSES };
  return lockInBatches(transaction, IS_UNFINISHED_WITH_CHARACTER, parameters);
}

/** A deleted character leaves its unfinished sessions. Finished ones keep its name. */
export async function freeSeatsOfCharacter(
  transaction: EntityManager,
  { context, characterId }: { context: SignedInContext; characterId: string },
): Promise<void> {
  for await (const sessions of lockSessionsOfCharacter(transaction, characterId)) {
    await removeFromRoster(context, transaction, sessions, {
      playerId: context.viewer.id,
      how: 'LEFT',
    });
  }
}
