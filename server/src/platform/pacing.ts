import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';

/** How long to run before yielding. Other requests wait this long for each event loop turn. */
const SLICE_MS = 2;

/** This is long enough for a simple request to finish, including its database queries. */
const GIVE_WAY_MS = 10;

/** Goes through a long list, and lets other requests run every few milliseconds. */
export async function* paced<Item>(items: Iterable<Item>): AsyncGenerator<Item> {
  let sliceStart = performance.now();
  for (const item of items) {
    if (performance.now() - sliceStart > SLICE_MS) {
      await nextTurn();
      sliceStart = performance.now();
    }
    yield item;
  }
}

/**
 * Pauses long enough for waiting requests to finish. Call it between two long steps that cannot be
 * split up, so that no request has to wait for both.
 */
export function pauseForOtherRequests(): Promise<void> {
  return sleep(GIVE_WAY_MS);
}
