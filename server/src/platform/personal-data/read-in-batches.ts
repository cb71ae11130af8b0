import type { EntityManager } from 'typeorm';
import type { Batches } from './personal-data';

/** Lists the ids first, with a statement that takes the user as `$1`, and then reads their rows. */
export async function* readByIds<Row>(
  manager: EntityManager,
  { userId, idsInOrder, batchSize }: { userId: string; idsInOrder: string; batchSize: number },
  read: (ids: string[]) => Promise<Row[]>,
): Batches<Row> {
  // As one text, because the embedded database is slow to hand over thousands of rows.
  const [{ list }] = await manager.query<[{ list: string }]>(
    `SELECT array_to_string(ARRAY(${idsInOrder}), ',') AS list`,
    [userId],
  );
  const ids = list ? list.split(',') : [];
  for (let start = 0; start < ids.length; start += batchSize) {
    yield await read(ids.slice(start, start + batchSize));
  }
}

/** For lists too long even to list the ids of. `readAfter` gives the next few rows, in order. */
export async function* readByPosition<Row extends { position: number }>(
  readAfter: (position: number) => Promise<Row[]>,
): Batches<Row> {
  let rows = await readAfter(0);
  for (let last = rows.at(-1); last; last = rows.at(-1)) {
    yield rows;
    rows = await readAfter(last.position);
  }
}
