import { MigrationExecutor, type DataSource, type EntityManager } from 'typeorm';
import { OperatorError } from '../operator-error';
import { acquireLock } from './advisory-locks';
import { revokeOtherRolesPrivileges } from './revoke-privileges';
import { assertSuitableServer } from './server-requirements';
import { anyTableExists, siteTableNames } from './tables';

/** Reads rows as JSON, because the table may be another program's, with different columns. */
async function recordedMigrations(manager: EntityManager): Promise<string[]> {
  if (!(await anyTableExists(manager, ['migrations']))) return [];
  const rows = await manager.query<{ name: string }[]>(
    `SELECT coalesce(entry ->> 'name', '') AS name
     FROM (SELECT to_jsonb(recorded.*) AS entry FROM migrations recorded) entries
     ORDER BY entry -> 'id'`,
  );
  return rows.map(({ name }) => name);
}

/**
 * Returns the names of the migrations that have run, oldest first. Throws if the database belongs
 * to a newer release or to another program.
 */
export async function executedMigrations(manager: EntityManager): Promise<string[]> {
  // Check for tables first. If another process creates them meanwhile, it records its migrations in
  // the same transaction, so we never see the tables without the records.
  if (!(await anyTableExists(manager, ['migrations', ...siteTableNames(manager)]))) return [];
  const executed = await recordedMigrations(manager);
  const known = manager.dataSource.migrations.map((migration) => migration.name);
  if (!executed.some((name) => known.includes(name))) {
    throw new OperatorError(
      "This database holds another program's tables; give Cotton Tree a database of its own.",
    );
  }
  if (executed.some((name) => !known.includes(name))) {
    throw new OperatorError(
      'This database was last used by a newer release of Cotton Tree; upgrade before opening it.',
    );
  }
  return executed;
}

/** Runs pending migrations until `count` have run in all. */
export async function runMigrations(transaction: EntityManager, count = Infinity): Promise<void> {
  await assertSuitableServer(transaction);
  const executed = await executedMigrations(transaction);
  const executor = new MigrationExecutor(transaction.dataSource, transaction.queryRunner);
  const pending = await executor.getPendingMigrations();
  for (const migration of pending.slice(0, count - executed.length)) {
    await executor.executeMigration(migration);
  }
  await revokeOtherRolesPrivileges(transaction);
}

/**
 * Runs all pending migrations in one transaction, and returns whether the site is new. A lock keeps
 * processes that start together from migrating at the same time.
 */
export function migrate(dataSource: DataSource): Promise<boolean> {
  return dataSource.transaction(async (transaction) => {
    await acquireLock(transaction, 'setUp');
    const isNew = (await executedMigrations(transaction)).length === 0;
    await runMigrations(transaction);
    return isNew;
  });
}
