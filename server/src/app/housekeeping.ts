import { deleteExpiredLinkTokens } from '../features/accounts/link-tokens';
import { deleteExpiredSignIns } from '../features/accounts/sign-ins';
import { deleteOldNotifications } from '../features/notifications/bell/inbox';
import { sendDueReminders } from '../features/notifications/reminders';
import type { Services } from '../platform/context';
import { repeat } from '../platform/repeat';
import { deleteExpiredThrottles } from '../platform/throttle/throttle';

const TIDY_EVERY_MS = 3_600_000;
const REMIND_EVERY_MS = 60_000;

/** Only saves space: nothing relies on an expired row being gone. */
export async function deleteExpiredRows({ db }: Services): Promise<void> {
  await deleteExpiredSignIns(db);
  await deleteExpiredLinkTokens(db);
  await deleteExpiredThrottles(db);
  await deleteOldNotifications(db);
}

/** Starts what every process does by the clock, and gives the stop. */
export function startHousekeeping(services: Services): () => Promise<unknown> {
  const warn = (message: string) => (err: unknown) => services.logger.warn({ err }, message);
  const stops = [
    repeat(TIDY_EVERY_MS, () => deleteExpiredRows(services), warn('Could not delete expired rows')),
    repeat(REMIND_EVERY_MS, () => sendDueReminders(services), warn('Could not send reminders')),
  ];
  return () => Promise.all(stops.map((stop) => stop()));
}
