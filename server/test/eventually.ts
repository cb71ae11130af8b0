import { setTimeout as sleep } from 'node:timers/promises';

const PAUSE_MS = 50;
const ATTEMPTS = 600;

/** Retries until `attempt` stops throwing. Use it to wait for a job or another process. */
export async function eventually<Result>(attempt: () => Promise<Result> | Result): Promise<Result> {
  for (let left = ATTEMPTS; ; left -= 1) {
    try {
      return await attempt();
    } catch (error) {
      if (left === 0) throw error;
      await sleep(PAUSE_MS);
    }
  }
}
