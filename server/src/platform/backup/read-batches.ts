import type { Snapshot } from './snapshot';
import type { Source } from './sources';

const PAGES_AT_ONCE = 64;
/** The size of a batch as stored, before decompression. A larger row is read nearly alone. */
const BYTES_AT_ONCE = 128 * 1024;

export interface Batch {
  /** Lines of JSON, each with its newline. */
  lines: string;
  rows: number;
}

/**
 * Yields a source's rows in batches of about the same size in bytes. A cursor can only fetch by row
 * count, and a few hundred large characters or pictures would not fit in memory.
 */
export async function* readBatches(snapshot: Snapshot, source: Source): AsyncGenerator<Batch> {
  const [{ pages }] = await snapshot.query<[{ pages: string }]>(
    "SELECT pg_relation_size($1::text::regclass) / current_setting('block_size')::int AS pages",
    [source.relation],
  );
  for (let page = 0; page < Number(pages); page += PAGES_AT_ONCE) {
    for (const { places } of await planBatches(snapshot, source, page)) {
      const [batch] = await snapshot.query<[Batch]>(
        `SELECT string_agg(${source.line} || E'\\n', '') AS lines, count(*)::int AS rows
         FROM ${source.relation} WHERE ctid = ANY($1::text::tid[])`,
        [places],
      );
      yield batch;
    }
  }
}

/** Splits a range of pages into batches of ctids (row addresses, stable within a snapshot). */
function planBatches(
  snapshot: Snapshot,
  { relation, columns, condition }: Source,
  firstPage: number,
): Promise<{ places: string }[]> {
  const size = columns.map((column) => `coalesce(pg_column_size(${column}), 0)`).join(' + ');
  return snapshot.query(
    `SELECT array_agg(place)::text AS places
     FROM (
       SELECT ctid AS place, sum(${size}) OVER (ROWS UNBOUNDED PRECEDING) / ${BYTES_AT_ONCE} AS batch
       FROM ${relation} WHERE ctid >= $1::text::tid AND ctid < $2::text::tid AND ${condition}
     ) sized
     GROUP BY batch ORDER BY batch`,
    [`(${firstPage},0)`, `(${firstPage + PAGES_AT_ONCE},0)`],
  );
}
