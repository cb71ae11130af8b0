import type { EntityManager } from 'typeorm';
import { isFinished } from '../../../../../rules/game-sessions';
import type { SignedInContext } from '../../../platform/context';
import { lockSessions } from '../lock-game-session';
import { readSeatedSessions } from '../seated-session';
import { vacate } from './seats';

/** In one statement, so that a promotion in between cannot hide a session from both tables. */
export async function sessionIdsWithCharacter(
  manager: EntityManager,
  characterId: string,
): Promise<string[]> {
  const rows = await manager.query<{ id: string }[]>(
    `SELECT game_session_id AS id FROM seats WHERE character_id = $1
     UNION SELECT game_session_id FROM waitlist_entries WHERE character_id = $1`,
    [characterId],
  );
  return rows.map(({ id }) => id);
}

/** A deleted character leaves its unfinished sessions. Finished ones keep its name. */
export async function freeSeatsOfCharacter(
  transaction: EntityManager,
  { context, characterId }: { context: SignedInContext; characterId: string },
): Promise<void> {
  await lockSessions(transaction, await sessionIdsWithCharacter(transaction, characterId));
  // Looked up again: while we waited for the locks, it may have been removed or carried over.
  const sessions = await readSeatedSessions(
    transaction,
    await sessionIdsWithCharacter(transaction, characterId),
  );
  const unfinished = sessions.filter(({ status }) => !isFinished(status));
  await vacate(context, transaction, unfinished, { playerId: context.viewer.id, how: 'LEFT' });
}
