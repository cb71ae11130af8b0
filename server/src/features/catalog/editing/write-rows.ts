import { Any, type EntityManager, type EntityTarget } from 'typeorm';
import { batchesOf } from '../../../platform/batches';
import { fieldChanges } from '../../../platform/changes/field-changes';
import { paced } from '../../../platform/pacing';
import {
  CATALOG_ENTITIES,
  CATALOG_TABLES,
  type CatalogRow,
  type CatalogRows,
} from '../catalog-rows';

const ROWS_AT_A_TIME = 100;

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
  const changed: CatalogRow[] = [];
  const renamed: string[] = [];
  for await (const row of paced(after)) {
    const old = stored.get(row.id);
    if (old !== row && (!old || fieldChanges(old, row).length > 0)) changed.push(row);
    if (old && old.name !== row.name) renamed.push(row.id);
  }

  // Old names are given up first, or two rows could not swap theirs.
  if (renamed.length > 0) {
    await transaction.update(entity, { id: Any(renamed) }, { name: () => 'CAST(id AS text)' });
  }
  for await (const batch of paced(batchesOf(changed, ROWS_AT_A_TIME))) {
    await transaction.upsert(entity, batch, ['id']);
  }
}
