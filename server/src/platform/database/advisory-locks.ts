import type { EntityManager } from 'typeorm';
import { allowLongWork } from './time-limits';

const LOCK_IDS = { setUp: 7101, admins: 7102, catalog: 7103, tallies: 7104 } as const;

/** Makes transactions in every process take turns, where there is no row to lock. */
export async function acquireLock(
  transaction: EntityManager,
  lock: keyof typeof LOCK_IDS,
): Promise<void> {
  // Setting up means migrating or restoring, or waiting for another process that is.
  if (lock === 'setUp') await allowLongWork(transaction);
  await transaction.query('SELECT pg_advisory_xact_lock($1)', [LOCK_IDS[lock]]);
}
