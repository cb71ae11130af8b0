import type { DataSource, MigrationInterface } from 'typeorm';
import type { Broadcasts } from '../events/broadcasts';

/** The tables that the application brings, whichever database holds them. */
export interface DatabaseModel {
  entities: (new () => object)[];
  /** Oldest first. */
  migrations: (new () => MigrationInterface)[];
}

export interface Database {
  dataSource: DataSource;
  /** Starts feeding notifications to `broadcasts`. */
  listen(broadcasts: Broadcasts): Promise<void>;
  close(): Promise<void>;
}
