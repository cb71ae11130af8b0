import type { DataSource, DataSourceOptions } from 'typeorm';
import type { Broadcasts } from '../events/broadcasts';

/** The tables that the application brings, whichever database holds them. */
export type DatabaseModel = Pick<DataSourceOptions, 'entities' | 'migrations'>;

export interface Database {
  dataSource: DataSource;
  /** Starts feeding notifications to `broadcasts`. */
  listen(broadcasts: Broadcasts): Promise<void>;
  close(): Promise<void>;
}
