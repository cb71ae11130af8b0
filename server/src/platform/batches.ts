/** Small enough that one statement's rows fit easily in memory, large enough to keep them few. */
const BATCH_SIZE = 2000;

/** Runs `work` on one batch after another, and adds up the counts that it gives. */
export async function sumOverBatches<Item>(
  items: Item[],
  work: (batch: Item[]) => Promise<number>,
): Promise<number> {
  let sum = 0;
  for (let start = 0; start < items.length; start += BATCH_SIZE) {
    sum += await work(items.slice(start, start + BATCH_SIZE));
  }
  return sum;
}
