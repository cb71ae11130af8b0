import { startDailyBackups } from '../platform/backup/backup-schedule';
import type { Services } from '../platform/context';
import { pruneOutbox } from '../platform/mail/outbox';
import { repeat } from '../platform/repeat';
import { deleteExpiredThrottles } from '../platform/throttle/throttle';
import { FEATURES } from './features';

const HOUR_MS = 3_600_000;
const MINUTE_MS = 60_000;

/** PGlite has no autovacuum, so nothing else reuses dead rows' space or informs its planner. */
async function vacuumIfEmbedded({ config, db }: Services): Promise<void> {
  if (!config.databaseUrl) await db.query('VACUUM (ANALYZE)');
}

/** This only saves space, so a task that fails is logged, and the others still run. */
export async function runHourlyUpkeep(services: Services): Promise<void> {
  const tasks = [
    ({ db }: Services) => deleteExpiredThrottles(db),
    ...FEATURES.flatMap(({ upkeep }) => upkeep?.hourly ?? []),
    vacuumIfEmbedded,
  ];
  for (const task of tasks) {
    await task(services).catch((err: unknown) =>
      services.logger.warn({ err }, 'An hourly task failed'),
    );
  }
}

/** Starts the periodic work that every process does, and returns a function that stops it. */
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
    repeat(HOUR_MS, () => runHourlyUpkeep(services), warn('Could not tidy the database'), {
      firstAfterMs: 10 * MINUTE_MS,
    }),
  ];
  for (const { name, upkeep } of FEATURES) {
    for (const work of upkeep?.everyMinute ?? []) {
      stops.push(repeat(MINUTE_MS, () => work(services), warn(`The upkeep of ${name} failed`)));
    }
  }
  if (dailyBackups) stops.push(startDailyBackups(services));
  return () => Promise.all(stops.map((stop) => stop()));
}
