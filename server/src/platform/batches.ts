import { paced } from './pacing';

/** A batch is small enough that reading it does not keep other requests waiting. */
const BATCH_SIZE = 250;

export function* batchesOf<Item>(items: readonly Item[], size = BATCH_SIZE): Generator<Item[]> {
  for (let start = 0; start < items.length; start += size) yield items.slice(start, start + size);
}

/** Runs `work` on one batch after another, and adds up the counts that it returns. */
export async function sumOverBatches<Item>(
  items: Item[],
  work: (batch: Item[]) => Promise<number>,
): Promise<number> {
  let sum = 0;
  for await (const batch of paced(batchesOf(items))) sum += await work(batch);
  return sum;
}
