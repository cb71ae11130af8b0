import { escapeIdentifier } from 'pg';
import type { EntityManager } from 'typeorm';
import { siteTableNames } from '../database/tables';

export interface SiteColumn {
  name: string;
  type: string;
  /** The column's sequence, if it is a serial column. */
  sequence: string | null;
}

export interface SiteTable {
  name: string;
  columns: SiteColumn[];
}

const COLUMNS_OF_TABLES = `
  SELECT tables.name, json_agg(json_build_object(
    'name', attname,
    'type', format_type(atttypid, atttypmod),
    'sequence', pg_get_serial_sequence(quote_ident(tables.name), attname)
  ) ORDER BY attnum) AS columns
  FROM unnest($1::text[]) AS tables (name)
  JOIN pg_attribute ON attrelid = to_regclass(quote_ident(tables.name))
  WHERE attnum > 0 AND NOT attisdropped AND attgenerated = ''
  GROUP BY tables.name ORDER BY tables.name`;

/**
 * Describes the site's tables as they are in this database, which may be behind on migrations.
 * Generated columns and other programs' tables are left out.
 */
export function describeSiteTables(manager: EntityManager): Promise<SiteTable[]> {
  return manager.query(COLUMNS_OF_TABLES, [siteTableNames(manager)]);
}

/** Lists tables in the site's schema that do not belong to the site, TypeORM or an extension. */
export async function otherTables(manager: EntityManager): Promise<string[]> {
  const ours = (await describeSiteTables(manager)).map(({ name }) => name);
  const rows = await manager.query<{ name: string }[]>(
    `SELECT relname AS name FROM pg_class
     WHERE relkind = 'r' AND relnamespace = (SELECT oid FROM pg_namespace WHERE nspname = current_schema())
       AND relname <> ALL($1::text[])
       AND NOT EXISTS (SELECT FROM pg_depend WHERE objid = pg_class.oid AND deptype = 'e')`,
    [[...ours, 'migrations', 'typeorm_metadata']],
  );
  return rows.map(({ name }) => name);
}

export function listNames(named: { name: string }[]): string {
  return named.map(({ name }) => escapeIdentifier(name)).join(', ');
}
