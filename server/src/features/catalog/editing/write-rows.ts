import { Any, type EntityManager, type EntityTarget } from 'typeorm';
import { fieldChanges } from '../../../platform/changes/field-changes';
import {
  CATALOG_ENTITIES,
  CATALOG_TABLES,
  type CatalogRow,
  type CatalogRows,
} from '../catalog-rows';

/** Makes the tables, which hold `before`, hold `after`. It writes only the rows that differ. */
export async function writeCatalogRows(
  transaction: EntityManager,
  before: CatalogRows,
  after: CatalogRows,
): Promise<void> {
  for (const table of CATALOG_TABLES) {
    await writeRows(transaction, CATALOG_ENTITIES[table], before[table], after[table]);
  }
  for (const table of CATALOG_TABLES.toReversed()) {
    const kept = new Set(after[table].map(({ id }) => id));
    const gone = before[table].map(({ id }) => id).filter((id) => !kept.has(id));
    if (gone.length > 0) await transaction.delete(CATALOG_ENTITIES[table], { id: Any(gone) });
  }
}

async function writeRows(
  transaction: EntityManager,
  entity: EntityTarget<CatalogRow>,
  before: readonly CatalogRow[],
  after: readonly CatalogRow[],
): Promise<void> {
  const stored = new Map(before.map((row) => [row.id, row]));
  const changed = after.filter((row) => {
    const old = stored.get(row.id);
    return old !== row && (!old || fieldChanges(old, row).length > 0);
  });

  // Old names are given up first, or two rows could not swap theirs.
  for (const { id, name } of changed) {
    const old = stored.get(id);
    if (old && old.name !== name) await transaction.update(entity, id, { name: id });
  }
  for (const row of changed) await transaction.upsert(entity, row, ['id']);
}
