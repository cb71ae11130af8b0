import { Any, IsNull, Not, type DataSource, type EntityManager } from 'typeorm';
import { acquireLock } from '../../../platform/database/advisory-locks';
import { SeedEntity } from '../../catalog/seed.entity';
import { SheetChangeEntity } from '../sheet/sheet-change.entity';
import { lockCharacters } from '../sheet/write-change';
import { withBundledMechanics } from './gain-mechanics';

const SEED = { name: 'character-mechanics' };

/** A batch ends at whichever comes first. Its bytes include the characters' histories. */
const BATCH = { characters: 100, bytes: 4_000_000 };

/**
 * Gives the bundled mechanics to characters that were stored without them, once in the life of a
 * database. Repeating a batch changes nothing, so a second process or a new start may do so.
 */
export async function seedCharacterMechanics(db: DataSource): Promise<void> {
  let lastId: string | undefined;
  do {
    lastId = await db.transaction((transaction) => seedBatch(transaction, lastId));
  } while (lastId);
}

/** Returns the id of the batch's last character, or nothing when all have been done. */
async function seedBatch(
  transaction: EntityManager,
  afterId?: string,
): Promise<string | undefined> {
  await acquireLock(transaction, 'setUp');
  if (await transaction.existsBy(SeedEntity, SEED)) return undefined;

  const ids = await readNextIds(transaction, afterId);
  if (ids.length === 0) {
    await transaction.insert(SeedEntity, SEED);
    return undefined;
  }
  await updateSheets(transaction, ids);
  await updateHistories(transaction, ids);
  return ids.at(-1);
}

async function readNextIds(transaction: EntityManager, afterId?: string): Promise<string[]> {
  const rows = await transaction.query<{ id: string }[]>(
    `WITH sized AS (
       SELECT id, text_bytes + (
         SELECT coalesce(sum(octet_length(whole::text)), 0) FROM sheet_changes
         WHERE character_id = characters.id
       ) AS bytes
       FROM characters WHERE $1::uuid IS NULL OR id > $1 ORDER BY id LIMIT ${BATCH.characters}
     ), summed AS (
       SELECT id, sum(bytes) OVER (ORDER BY id) - bytes AS bytes_before FROM sized
     )
     SELECT id FROM summed WHERE bytes_before < ${BATCH.bytes} ORDER BY id`,
    [afterId ?? null],
  );
  return rows.map(({ id }) => id);
}

async function updateSheets(transaction: EntityManager, ids: string[]): Promise<void> {
  const characters = await lockCharacters(transaction, ids);
  const sheets = characters.map(({ id, origin, abilities, inventory }) =>
    withBundledMechanics({ id, origin, abilities, inventory }),
  );
  await transaction.query(
    `UPDATE characters
     SET origin = sheet.origin, abilities = sheet.abilities, inventory = sheet.inventory
     FROM jsonb_to_recordset($1::text::jsonb)
       AS sheet (id uuid, origin jsonb, abilities jsonb, inventory jsonb)
     WHERE characters.id = sheet.id`,
    [JSON.stringify(sheets)],
  );
}

/** A change can be undone only while the sheet equals what it left, so both must gain alike. */
async function updateHistories(transaction: EntityManager, ids: string[]): Promise<void> {
  const entries = await transaction.find(SheetChangeEntity, {
    select: { id: true, whole: true },
    where: { characterId: Any(ids), whole: Not(IsNull()) },
  });
  const changes = entries.map(({ id, whole }) => ({
    id,
    whole: whole && {
      before: withBundledMechanics(whole.before),
      after: withBundledMechanics(whole.after),
    },
  }));
  await transaction.query(
    `UPDATE sheet_changes SET whole = change.whole
     FROM jsonb_to_recordset($1::text::jsonb) AS change (id uuid, whole jsonb)
     WHERE sheet_changes.id = change.id AND sheet_changes.whole <> change.whole`,
    [JSON.stringify(changes)],
  );
}
