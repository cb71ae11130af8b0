import { DataSource } from 'typeorm';
import type { PostgresDataSourceOptions } from 'typeorm/driver/postgres/PostgresDataSourceOptions';
import type { DatabaseModel } from './database';
import { PostgresNames } from './postgres-names';
import { StatementCounter } from './statement-counter';

type Connection = Pick<PostgresDataSourceOptions, 'extra' | 'poolErrorHandler'>;

export function connectDataSource(
  model: DatabaseModel,
  connection: Connection,
): Promise<DataSource> {
  const dataSource = new DataSource({
    type: 'postgres',
    ...model,
    ...connection,
    namingStrategy: new PostgresNames(),
    logger: new StatementCounter(),
    synchronize: false,
    // gen_random_uuid() is built in; naming pgcrypto only makes TypeORM use that function.
    uuidExtension: 'pgcrypto',
    installExtensions: false,
  });
  return dataSource.initialize();
}
