import type { ClientBase, ClientConfig } from 'pg';
import type { DataSource } from 'typeorm';
import type { Logger } from '../logger';
import { OperatorError } from '../operator-error';
import { ConnectionWatchdog } from './connection-watchdog';
import { connectDataSource } from './data-source';
import type { Database, DatabaseModel } from './database';
import { connectionSettings, explainConnectionFailure } from './postgres-address';
import { PostgresListener } from './postgres-listener';
import { applySessionSettings } from './session-settings';
import { TIME_LIMITS } from './time-limits';
import { queueTransactions } from './transaction-queue';

const POOL_SIZE = 10;
const TRANSACTIONS_AT_ONCE = 7;

export async function openPostgresDatabase(
  url: string,
  model: DatabaseModel,
  logger: Logger,
): Promise<Database> {
  try {
    return await open(connectionSettings(url), model, logger);
  } catch (error) {
    const reason = explainConnectionFailure(error as NodeJS.ErrnoException);
    throw new OperatorError(`Cannot use the database in DATABASE_URL: ${reason}.`);
  }
}

async function open(server: ClientConfig, model: DatabaseModel, logger: Logger): Promise<Database> {
  const watchdog = new ConnectionWatchdog(server);
  const pool = {
    ...server,
    Client: watchdog.Client,
    application_name: 'cotton-tree',
    max: POOL_SIZE,
    connectionTimeoutMillis: TIME_LIMITS.serverConnection * 1000,
    async onConnect(client: ClientBase): Promise<void> {
      await applySessionSettings(client);
      await watchdog.identify(client);
    },
  };

  let dataSource: DataSource;
  try {
    dataSource = await connectDataSource(model, {
      extra: pool,
      poolErrorHandler: (err: unknown) => logger.warn({ err }, 'Lost an idle database connection'),
    });
  } catch (error) {
    watchdog.stop();
    throw error;
  }
  queueTransactions(dataSource, TRANSACTIONS_AT_ONCE);

  let listener: PostgresListener | undefined;
  return {
    dataSource,
    async listen(broadcasts) {
      const settings = { ...server, application_name: 'cotton-tree-listener' };
      listener = new PostgresListener(() => new watchdog.Client(settings), broadcasts, logger);
      await listener.start();
    },
    async close() {
      listener?.stop();
      await dataSource.destroy();
      watchdog.stop();
    },
  };
}
