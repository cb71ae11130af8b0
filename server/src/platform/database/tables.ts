import type { EntityManager } from 'typeorm';

/** The tables of this release, whether or not the database has them yet. */
export function siteTableNames(manager: EntityManager): string[] {
  return manager.dataSource.entityMetadatas.map((entity) => entity.tableName);
}

export async function anyTableExists(manager: EntityManager, tables: string[]): Promise<boolean> {
  const [{ found }] = await manager.query<[{ found: boolean }]>(
    'SELECT count(to_regclass(name)) > 0 AS found FROM unnest($1::text[]) AS name',
    [tables],
  );
  return found;
}

/** A view has no entity, so each is named here. It holds no rows, and a backup leaves it out. */
export const SITE_VIEWS = [
  'session_roles',
  'session_waitlists',
  'session_exclusions',
  'shared_sessions',
];
