import { setImmediate as nextTurn } from 'node:timers/promises';

/** Another request needs a few turns of the event loop, and waits this long for each. */
const SLICE_MS = 2;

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
