import type { DataSource, MigrationInterface } from 'typeorm';
import type { Broadcasts } from '../events/broadcasts';

/** The application's entities and migrations, which are the same for both kinds of database. */
export interface DatabaseModel {
  entities: (new () => object)[];
  /** Oldest first. */
  migrations: (new () => MigrationInterface)[];
}

export interface Database {
  dataSource: DataSource;
  /** Starts passing PostgreSQL's NOTIFY messages to `broadcasts`. */
  listen(broadcasts: Broadcasts): Promise<void>;
  close(): Promise<void>;
}
