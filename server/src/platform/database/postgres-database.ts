import type { Logger } from '../logger';
import { OperatorError } from '../operator-error';
import { connectDataSource } from './data-source';
import type { Database, DatabaseModel } from './database';
import { PostgresListener } from './postgres-listener';

const POOL = { max: 10, connectionTimeoutMillis: 10_000, application_name: 'cotton-tree' };

export async function openPostgresDatabase(
  url: string,
  model: DatabaseModel,
  logger: Logger,
): Promise<Database> {
  const dataSource = await connectDataSource(model, {
    url,
    extra: POOL,
    poolErrorHandler: (err: unknown) => logger.warn({ err }, 'Lost an idle database connection'),
  }).catch((error: NodeJS.ErrnoException) => {
    throw new OperatorError(
      `Cannot use the database in DATABASE_URL: ${error.message || error.code}.`,
    );
  });

  let listener: PostgresListener | undefined;
  return {
    dataSource,
    async listen(broadcasts) {
      listener = new PostgresListener(url, broadcasts, logger);
      await listener.start();
    },
    async close() {
      await listener?.stop();
      await dataSource.destroy();
    },
  };
}
