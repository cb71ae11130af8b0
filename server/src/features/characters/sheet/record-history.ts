import type { EntityManager } from 'typeorm';
import type { CarriedItem } from '../../../../../rules/sheet/character-sheet';
import type { Change, Patch } from '../../../../../rules/sheet/commands/change';
import { HISTORY_LIMITS } from '../../../../../rules/storage-limits';
import { LARGE_COLUMNS, SheetChangeEntity, type ShortPatch } from './sheet-change.entity';

type NewEntry = Change & Pick<SheetChangeEntity, 'characterId' | 'actorId'>;

/** Adds an entry to a locked character's history, and deletes the oldest if there are too many. */
export async function recordChange(
  transaction: EntityManager,
  { before, after, ...entry }: NewEntry,
): Promise<void> {
  const isLarge = LARGE_COLUMNS.some((column) => column in after);

  await transaction.insert(SheetChangeEntity, {
    ...entry,
    before: shortenPatch(before, after),
    after: shortenPatch(after, before),
    whole: isLarge ? { before, after } : null,
  });
  await deleteOldEntries(transaction, entry.characterId);
  if (isLarge) await trimOldVersions(transaction, entry);
}

function shortenPatch({ notes, inventory, abilities, ...small }: Patch, other: Patch): ShortPatch {
  const short: ShortPatch = small;
  if (notes !== undefined) short.notes = null;
  if (abilities) short.abilities = abilities.map(({ name }) => ({ name }));
  if (inventory) {
    const isUnchanged = (item: CarriedItem): boolean =>
      (other.inventory ?? []).some(
        ({ id, usesLeft }) => id === item.id && usesLeft === item.usesLeft,
      );
    short.inventory = inventory
      .filter((item) => !isUnchanged(item))
      .map(({ name, usesLeft }) => ({ name, usesLeft }));
  }
  return short;
}

async function deleteOldEntries(transaction: EntityManager, characterId: string): Promise<void> {
  await transaction.query(
    `DELETE FROM sheet_changes WHERE id IN (
       SELECT id FROM sheet_changes WHERE character_id = $1
       ORDER BY position DESC OFFSET ${HISTORY_LIMITS.changes}
     )`,
    [characterId],
  );
}

/**
 * Drops the full values of older entries. Each kind of change is counted separately, so that saving
 * notes many times cannot stop a dropped item from being restored.
 */
async function trimOldVersions(
  transaction: EntityManager,
  { characterId, kind }: Pick<NewEntry, 'characterId' | 'kind'>,
): Promise<void> {
  await transaction.query(
    `WITH latest AS (
       SELECT id, position, whole FROM sheet_changes
       WHERE character_id = $1 AND kind = $2 AND whole IS NOT NULL
       ORDER BY position DESC LIMIT ${HISTORY_LIMITS.versions}
     ), measured AS (
       SELECT id, row_number() OVER newest_first AS place,
         sum(octet_length(whole::text)) OVER newest_first AS bytes_so_far
       FROM latest WINDOW newest_first AS (ORDER BY position DESC)
     )
     UPDATE sheet_changes SET whole = NULL, is_trimmed = true
     WHERE character_id = $1 AND kind = $2 AND whole IS NOT NULL AND id NOT IN (
       SELECT id FROM measured
       WHERE place = 1 OR bytes_so_far <= ${HISTORY_LIMITS.versionsKilobytes * 1000}
     )`,
    [characterId, kind],
  );
}
