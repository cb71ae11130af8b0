import { MigrationExecutor, type DataSource, type EntityManager } from 'typeorm';
import { OperatorError } from '../operator-error';
import { acquireLock } from './advisory-locks';
import { closeToOtherRoles } from './close-to-other-roles';
import { assertSuitableServer } from './server-requirements';
import { anyTableExists, siteTableNames } from './tables';

/** Other programs keep a `migrations` table too, with columns of their own, so none is assumed. */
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
 * The names of the migrations that have run, oldest first. Throws if the database is a newer
 * release's or another program's.
 */
export async function executedMigrations(manager: EntityManager): Promise<string[]> {
  // Looked at first: tables that another process makes meanwhile come with their migrations.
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
  await closeToOtherRoles(transaction);
}

/**
 * Runs the pending migrations, all or none, and returns whether the site is new. Processes that
 * start together take turns.
 */
export function migrate(dataSource: DataSource): Promise<boolean> {
  return dataSource.transaction(async (transaction) => {
    await acquireLock(transaction, 'setUp');
    const isNew = (await executedMigrations(transaction)).length === 0;
    await runMigrations(transaction);
    return isNew;
  });
}
