import type { EntityManager } from 'typeorm';

/** How long each kind of wait for the database may last, in seconds. */
export const TIME_LIMITS = {
  /** For a PostgreSQL server to show any sign of life. */
  silence: 5,
  /** For one of the pool's connections to come free. */
  serverConnection: 10,
  /** Longer, because a backup or a bulk action holds the only one until it is done. */
  embeddedConnection: 20,
  lock: 3,
  /** For a lock, while others are known to be stuck behind one. */
  lockWhileJammed: 0.2,
  statement: 30,
  /** Frees the locks of a process that froze, or that the network cut off. */
  idleInTransaction: 30,
} as const;

/** What `pg_stat_activity` calls a connection while its transaction has no statement limit. */
export const LONG_WORK_NAME = 'cotton-tree-long-work';

/**
 * Lets a transaction's statements take as long as they need, as a migration's or a restore's may.
 * A server that stops answering still ends it.
 */
export async function allowLongWork(transaction: EntityManager): Promise<void> {
  await transaction.query(`
    SET LOCAL statement_timeout = 0;
    SET LOCAL lock_timeout = 0;
    SET LOCAL idle_in_transaction_session_timeout = 0;
    SET LOCAL application_name = '${LONG_WORK_NAME}'`);
}

/** A wait that we gave up on. Clients are told that the database is unavailable. */
export class DatabaseTimeout extends Error {
  readonly code = 'ETIMEDOUT';
}
