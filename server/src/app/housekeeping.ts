import { deleteExpiredLinkTokens } from '../features/accounts/link-tokens';
import { deleteExpiredSignIns } from '../features/accounts/sign-ins';
import type { Services } from '../platform/context';
import { deleteExpiredThrottles } from '../platform/throttle/throttle';

const INTERVAL_MS = 3_600_000;

export async function deleteExpiredRows({ db }: Services): Promise<void> {
  await deleteExpiredSignIns(db);
  await deleteExpiredLinkTokens(db);
  await deleteExpiredThrottles(db);
}

/** Only saves space: nothing relies on an expired row being gone. Returns the stop. */
export function startHousekeeping(services: Services): () => void {
  const timer = setInterval(() => {
    deleteExpiredRows(services).catch((err: unknown) => {
      services.logger.warn({ err }, 'Could not delete expired rows');
    });
  }, INTERVAL_MS);
  return () => clearInterval(timer);
}
