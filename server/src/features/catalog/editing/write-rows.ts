import type { DataSource, EntityMetadata } from 'typeorm';
import { batchesOf } from '../../../platform/batches';
import type { Statement } from '../../../platform/database/statement';
import { fieldChanges } from '../../../platform/field-changes';
import { paced } from '../../../platform/pacing';
import {
  CATALOG_ENTITIES,
  CATALOG_TABLES,
  type CatalogRow,
  type CatalogRows,
} from '../catalog-rows';

/** Other requests can run only between statements, so each one is kept short. */
export const ROWS_PER_STATEMENT = 100;

/** Returns the statements that turn the tables from `before` into `after`, skipping equal rows. */
export async function statementsToWrite(
  db: DataSource,
  before: CatalogRows,
  after: CatalogRows,
): Promise<Statement[]> {
  const writes: Statement[] = [];
  const deletions: Statement[] = [];
  for (const name of CATALOG_TABLES) {
    const table = db.getMetadata(CATALOG_ENTITIES[name]);
    const { changed, renamedIds, goneIds } = await compare(before[name], after[name]);

    // Old names are cleared first, so that two rows can swap names without breaking uniqueness.
    for (const ids of batchesOf(renamedIds, ROWS_PER_STATEMENT)) {
      const sql = `UPDATE ${table.tableName} SET name = CAST(id AS text) WHERE id = ANY($1)`;
      writes.push([sql, [ids]]);
    }
    for await (const rows of paced(batchesOf(changed, ROWS_PER_STATEMENT))) {
      writes.push(upsert(table, rows));
    }
    // A row is deleted before the rows that it refers to.
    for (const ids of batchesOf(goneIds, ROWS_PER_STATEMENT)) {
      deletions.unshift([`DELETE FROM ${table.tableName} WHERE id = ANY($1)`, [ids]]);
    }
  }
  return [...writes, ...deletions];
}

async function compare(
  before: readonly CatalogRow[],
  after: readonly CatalogRow[],
): Promise<{ changed: CatalogRow[]; renamedIds: string[]; goneIds: string[] }> {
  const unmatched = new Map(before.map((row) => [row.id, row]));
  const changed: CatalogRow[] = [];
  const renamedIds: string[] = [];
  for await (const row of paced(after)) {
    const old = unmatched.get(row.id);
    unmatched.delete(row.id);
    if (old !== row && (!old || fieldChanges(old, row).length > 0)) changed.push(row);
    if (old && old.name !== row.name) renamedIds.push(row.id);
  }
  return { changed, renamedIds, goneIds: [...unmatched.keys()] };
}

/** Sends the rows as one JSON value, because TypeORM's upsert takes several times as long. */
function upsert({ tableName, columns }: EntityMetadata, rows: CatalogRow[]): Statement {
  const records = rows.map((row) => {
    const values = columns.map((column): [string, unknown] => [
      column.databaseName,
      column.getEntityValue(row),
    ]);
    return Object.fromEntries(values);
  });
  const updates = columns.map(({ databaseName: name }) => `"${name}" = EXCLUDED."${name}"`);
  const sql = `INSERT INTO ${tableName}
    SELECT * FROM json_populate_recordset(NULL::${tableName}, $1::text::json)
    ON CONFLICT (id) DO UPDATE SET ${updates.join(', ')}`;
  return [sql, [JSON.stringify(records)]];
}
