import { deleteExpiredLinkTokens } from '../features/accounts/link-tokens';
import { deleteExpiredSignIns } from '../features/accounts/sign-ins';
import { foldTallies } from '../features/admin/overview/overview';
import { sendDueReminders } from '../features/game-sessions/news/reminders';
import { deleteOldNotifications } from '../features/notifications/bell/inbox';
import { deleteOldIdempotencyKeys } from '../features/repeats/stored-keys';
import { startDailyBackups } from '../platform/backup/backup-schedule';
import type { Services } from '../platform/context';
import { pruneOutbox } from '../platform/mail/outbox';
import { repeat } from '../platform/repeat';
import { deleteExpiredThrottles } from '../platform/throttle/throttle';

const HOUR_MS = 3_600_000;
const MINUTE_MS = 60_000;

/** Only saves space: nothing relies on an expired row being gone. */
export async function deleteExpiredRows({ db }: Services): Promise<void> {
  await deleteExpiredSignIns(db);
  await deleteExpiredLinkTokens(db);
  await deleteExpiredThrottles(db);
  await deleteOldNotifications(db);
  await deleteOldIdempotencyKeys(db);
}

async function tidy(services: Services): Promise<void> {
  await deleteExpiredRows(services);
  // PGlite has no autovacuum, so nothing else reuses dead rows' space or informs its planner.
  if (!services.config.databaseUrl) await services.db.query('VACUUM (ANALYZE)');
}

/** Starts what every process does by the clock, and gives the stop. */
export function startHousekeeping(
  services: Services,
  { dailyBackups } = { dailyBackups: true },
): () => Promise<unknown> {
  const warn = (message: string) => (err: unknown) => services.logger.warn({ err }, message);
  const { config } = services;
  const stops = [
    // The hourly work starts early, since a site may never be on for a whole hour.
    repeat(HOUR_MS, () => pruneOutbox(config), warn('Could not prune the outbox'), {
      firstAfterMs: 0,
    }),
    repeat(HOUR_MS, () => tidy(services), warn('Could not tidy the database'), {
      firstAfterMs: 10 * MINUTE_MS,
    }),
    repeat(MINUTE_MS, () => foldTallies(services.db), warn('Could not fold the tallies')),
    repeat(MINUTE_MS, () => sendDueReminders(services), warn('Could not send reminders')),
  ];
  if (dailyBackups) stops.push(startDailyBackups(services));
  return () => Promise.all(stops.map((stop) => stop()));
}
