import type { EntityManager } from 'typeorm';
import { SITE_VIEWS, siteTableNames } from './tables';

const JOB_SCHEMA = 'pgboss';

const REVOCATIONS = `
  WITH tables AS (
    SELECT to_regclass(quote_ident(name))::oid AS oid FROM unnest($1::text[]) AS name
    UNION SELECT oid FROM pg_class WHERE relnamespace = to_regnamespace($2)
  ), objects AS (
    SELECT 'TABLE ' || oid::regclass AS name, relowner AS owner, relacl AS grants FROM pg_class
    WHERE oid IN (SELECT oid FROM tables) OR relkind = 'S' AND oid IN (
      SELECT objid FROM pg_depend
      WHERE classid = 'pg_class'::regclass AND refobjid IN (SELECT oid FROM tables))
    UNION ALL
    SELECT 'SCHEMA ' || quote_ident(nspname), nspowner, nspacl FROM pg_namespace WHERE nspname = $2
  )
  SELECT DISTINCT format('REVOKE ALL ON %s FROM %s CASCADE', name,
    CASE grantee WHEN 0 THEN 'PUBLIC' ELSE grantee::regrole::text END) AS statement
  FROM objects, aclexplode(grants)
  WHERE grantee <> owner AND pg_has_role(owner, 'USAGE')`;

/**
 * Revokes other roles' privileges on the site's tables, their sequences and the job queue. Default
 * privileges can grant these silently: Supabase's expose every new table to anonymous visitors.
 * Call it in the transaction that creates tables, so that they are never exposed.
 */
export async function revokeOtherRolesPrivileges(transaction: EntityManager): Promise<void> {
  const tables = [...siteTableNames(transaction), ...SITE_VIEWS, 'migrations', 'typeorm_metadata'];
  const rows = await transaction.query<{ statement: string }[]>(REVOCATIONS, [tables, JOB_SCHEMA]);
  for (const { statement } of rows) await transaction.query(statement);
}
