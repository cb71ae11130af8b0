import type { EntityManager } from 'typeorm';

/** How long each kind of wait for the database may last, in seconds. */
export const TIME_LIMITS = {
  /** The wait for a PostgreSQL server to show any sign of life. */
  silence: 5,
  /** The wait for one of the pool's connections to come free. */
  serverConnection: 10,
  /** The same wait is longer here, because a backup or bulk action holds the only connection. */
  embeddedConnection: 20,
  lock: 3,
  /** The wait for a lock just after another wait timed out, while transactions are queuing. */
  lockUnderContention: 0.2,
  statement: 30,
  /** Frees the locks of a process that froze, or that the network cut off. */
  idleInTransaction: 30,
} as const;

/** The `application_name` of a connection whose transaction has no statement time limit. */
export const LONG_WORK_NAME = 'cotton-tree-long-work';

/**
 * Lifts the time limits for this transaction, as a migration or a restore needs. The connection
 * watchdog still ends it if the server stops answering.
 */
export async function allowLongWork(transaction: EntityManager): Promise<void> {
  await transaction.query(`
    SET LOCAL statement_timeout = 0;
    SET LOCAL lock_timeout = 0;
    SET LOCAL idle_in_transaction_session_timeout = 0;
    SET LOCAL application_name = '${LONG_WORK_NAME}'`);
}

/** Thrown when we stop waiting for the database. Clients are told that it is unavailable. */
export class DatabaseTimeout extends Error {
  readonly code = 'ETIMEDOUT';
}
