import { escapeIdentifier } from 'pg';
import type { EntityManager } from 'typeorm';

export interface SiteColumn {
  name: string;
  type: string;
  /** The sequence that numbers it, if it is serial. */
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
  WHERE attnum > 0 AND NOT attisdropped
  GROUP BY tables.name ORDER BY tables.name`;

/**
 * The site's tables as they are in this database, which may be behind on migrations. Tables that
 * something else keeps in the same database are left out.
 */
export function describeSiteTables(manager: EntityManager): Promise<SiteTable[]> {
  const names = manager.dataSource.entityMetadatas.map((entity) => entity.tableName);
  return manager.query(COLUMNS_OF_TABLES, [names]);
}

export function listNames(named: { name: string }[]): string {
  return named.map(({ name }) => escapeIdentifier(name)).join(', ');
}
