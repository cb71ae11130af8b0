import type { EntityManager } from 'typeorm';
import type { CharacterChange } from '../../characters/sheet/write-change';
import { readSessionsInPlay } from '../../game-sessions/roster/update-character-copies';
import { tableChanges } from '../../tables/table-changes';

/** A table also shows these. It hears of a new name, level or HP through the roster. */
const SHOWN_AT_TABLE = ['narrativeControl', 'inventory', 'abilities'] as const;

export async function tellTablesOfSheet(
  transaction: EntityManager,
  { before, after }: CharacterChange,
): Promise<void> {
  if (SHOWN_AT_TABLE.every((field) => before[field] === after[field])) return;
  const sessions = await readSessionsInPlay(transaction, after.id);
  if (sessions.length === 0) return;
  await tableChanges.publishAll(
    transaction,
    sessions.map(({ id }) => ({ gameSessionId: id })),
  );
}
