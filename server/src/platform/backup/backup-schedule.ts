import { setTimeout as sleep } from 'node:timers/promises';
import type { Services } from '../context';
import { backUpIfDue } from './daily-backup';

const CHECK_MS = 60_000;
/** An attempt can read the whole site before it fails, so it is not repeated every minute. */
const RETRY_MS = 15 * 60_000;

/**
 * Checks whether a backup is due at start-up and then every minute, because a site may never be
 * running at midnight. Returns a stop function, which abandons any backup in progress.
 */
export function startDailyBackups(services: Services): () => Promise<void> {
  const stopping = new AbortController();
  const running = keepBackingUp(services, stopping.signal);
  return () => {
    stopping.abort();
    return running;
  };
}

async function keepBackingUp(services: Services, signal: AbortSignal): Promise<void> {
  while (!signal.aborted) {
    const isDone = await backUpIfDue(services, signal).catch((err: unknown) => {
      services.logger.warn({ err }, 'Could not record that the daily backup failed');
      return false;
    });
    // The sleep rejects only when it is aborted, which also ends the loop.
    await sleep(isDone ? CHECK_MS : RETRY_MS, undefined, { signal }).catch(() => undefined);
  }
}
