import { MigrationExecutor, type DataSource } from 'typeorm';
import { OperatorError } from '../operator-error';
import { takeTurn } from './advisory-locks';

/** Runs the pending migrations, all or none. Processes that start together take turns. */
export async function migrate(dataSource: DataSource): Promise<void> {
  await dataSource.transaction(async (transaction) => {
    await takeTurn(transaction, 'setUp');
    const executor = new MigrationExecutor(dataSource, transaction.queryRunner);

    const known = dataSource.migrations.map((migration) => migration.name);
    const executed = await executor.getExecutedMigrations();
    if (executed.some((migration) => !known.includes(migration.name))) {
      throw new OperatorError(
        'This database was last used by a newer release of Cotton Tree; upgrade before opening it.',
      );
    }
    await executor.executePendingMigrations();
  });
}
