import type { EntityManager } from 'typeorm';
import { allowLongWork } from './time-limits';

const LOCK_IDS = {
  setUp: 7101,
  admins: 7102,
  catalog: 7103,
  tallies: 7104,
  eventLog: 7105,
  invitationLists: 7106,
  bulkMessages: 7107,
} as const;

/** Takes a named lock across all processes until the transaction ends. Use it if no row fits. */
export async function acquireLock(
  transaction: EntityManager,
  lock: keyof typeof LOCK_IDS,
): Promise<void> {
  // The setUp lock guards migrations and restores, so both the wait and the work can be long.
  if (lock === 'setUp') await allowLongWork(transaction);
  await transaction.query('SELECT pg_advisory_xact_lock($1)', [LOCK_IDS[lock]]);
}
