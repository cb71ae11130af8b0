import { escapeIdentifier } from 'pg';
import type { EntityManager } from 'typeorm';
import type { SiteTable } from './site-tables';

interface Removable {
  drop: string;
  create: string;
}

const FOREIGN_KEYS = `
  SELECT format('ALTER TABLE %s DROP CONSTRAINT %I', conrelid::regclass, conname) AS drop,
    format('ALTER TABLE %s ADD CONSTRAINT %I %s',
      conrelid::regclass, conname, pg_get_constraintdef(oid)) AS create
  FROM pg_constraint WHERE contype = 'f' AND conrelid = ANY ($1::text[]::regclass[])`;

const PLAIN_INDEXES = `
  SELECT format('DROP INDEX %s', indexrelid::regclass) AS drop,
    pg_get_indexdef(indexrelid) AS create
  FROM pg_index WHERE NOT indisunique AND indrelid = ANY ($1::text[]::regclass[])`;

/**
 * Runs `load` without foreign keys, non-unique indexes or triggers, so that tables can be filled
 * quickly and in any order. Restoring the foreign keys afterwards checks every row.
 */
export async function bulkLoad(
  transaction: EntityManager,
  tables: SiteTable[],
  load: () => Promise<void>,
): Promise<void> {
  const names = tables.map(({ name }) => escapeIdentifier(name));
  const removed: Removable[] = [
    ...(await transaction.query<Removable[]>(PLAIN_INDEXES, [names])),
    ...(await transaction.query<Removable[]>(FOREIGN_KEYS, [names])),
    ...names.map((name) => ({
      drop: `ALTER TABLE ${name} DISABLE TRIGGER USER`,
      create: `ALTER TABLE ${name} ENABLE TRIGGER USER`,
    })),
  ];

  for (const { drop } of removed) await transaction.query(drop);
  await load();
  for (const { create } of removed) await transaction.query(create);
  for (const table of tables) await continueSequences(transaction, table);
}

async function continueSequences(transaction: EntityManager, table: SiteTable): Promise<void> {
  for (const { name, sequence } of table.columns) {
    if (!sequence) continue;
    await transaction.query(
      `SELECT setval($1, max(${escapeIdentifier(name)})) FROM ${escapeIdentifier(table.name)}`,
      [sequence],
    );
  }
}
