import { MigrationExecutor, type DataSource, type EntityManager } from 'typeorm';
import { OperatorError } from '../operator-error';
import { takeTurn } from './advisory-locks';

export async function tableExists(manager: EntityManager, table: string): Promise<boolean> {
  const [{ found }] = await manager.query<[{ found: boolean }]>(
    'SELECT to_regclass($1) IS NOT NULL AS found',
    [table],
  );
  return found;
}

/** The names of the migrations that have run, oldest first. Throws if one is from the future. */
export async function executedMigrations(manager: EntityManager): Promise<string[]> {
  if (!(await tableExists(manager, 'migrations'))) return [];
  const rows = await manager.query<{ name: string }[]>('SELECT name FROM migrations ORDER BY id');
  const known = manager.dataSource.migrations.map((migration) => migration.name);
  if (rows.some(({ name }) => !known.includes(name))) {
    throw new OperatorError(
      'This database was last used by a newer release of Cotton Tree; upgrade before opening it.',
    );
  }
  return rows.map(({ name }) => name);
}

/** Runs pending migrations until `count` have run in all. */
export async function runMigrations(transaction: EntityManager, count = Infinity): Promise<void> {
  const executed = await executedMigrations(transaction);
  const executor = new MigrationExecutor(transaction.dataSource, transaction.queryRunner);
  const pending = await executor.getPendingMigrations();
  for (const migration of pending.slice(0, count - executed.length)) {
    await executor.executeMigration(migration);
  }
}

/** Runs the pending migrations, all or none. Processes that start together take turns. */
export async function migrate(dataSource: DataSource): Promise<void> {
  await dataSource.transaction(async (transaction) => {
    await takeTurn(transaction, 'setUp');
    await runMigrations(transaction);
  });
}
