import type { EntityManager } from 'typeorm';
import type { Batches } from './personal-data';

/** Runs `idsInOrder`, with the user's id as `$1`, and then reads those rows in batches. */
export async function* readByIds<Row>(
  manager: EntityManager,
  { userId, idsInOrder, batchSize }: { userId: string; idsInOrder: string; batchSize: number },
  read: (ids: string[]) => Promise<Row[]>,
): Batches<Row> {
  // The ids come as one string, because the embedded database is slow to return thousands of rows.
  const [{ list }] = await manager.query<[{ list: string }]>(
    `SELECT array_to_string(ARRAY(${idsInOrder}), ',') AS list`,
    [userId],
  );
  const ids = list ? list.split(',') : [];
  for (let start = 0; start < ids.length; start += batchSize) {
    yield await read(ids.slice(start, start + batchSize));
  }
}

/**
 * Reads a list whose ids alone are too many to load. `readAfter` returns the next rows in order.
 */
export async function* readByPosition<Row extends { position: number }>(
  readAfter: (position: number) => Promise<Row[]>,
): Batches<Row> {
  let rows = await readAfter(0);
  for (let last = rows.at(-1); last; last = rows.at(-1)) {
    yield rows;
    rows = await readAfter(last.position);
  }
}
