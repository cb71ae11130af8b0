import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';

/** Another request needs a few turns of the event loop, and waits this long for each. */
const SLICE_MS = 2;

/** Long enough for a simple request, with its visits to the database. */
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
 * Lets the requests that are waiting finish, and not only advance by a turn. Call it between two
 * long steps that cannot be sliced, so that nobody waits for both.
 */
export function giveWay(): Promise<void> {
  return sleep(GIVE_WAY_MS);
}
