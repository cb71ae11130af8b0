import type { EntityManager } from 'typeorm';
import { columnNamed, type Subject } from '../../../../../rules/bulk-queries';
import {
  pageClauses,
  toPage,
  type Order,
  type Page,
  type PageRequest,
} from '../../../platform/pagination';
import { localStartOf } from '../../game-sessions/time-zones/zone-rules';
import { amongIds, type Matches } from './conditions';
import { countMatches, joinsFor, matchingIds, run, selectMatches } from './select-matches';
import { columnSource, SOURCES } from './sources';

export interface BulkQuery extends Matches {
  columns: string[];
  orderBy: string;
  direction: 'ASC' | 'DESC';
}

export type Row = { id: string } & Record<string, string | number | boolean | Date | null>;

/** An empty date is ordered before all others. */
const BEFORE_ANY_DATE = "'1900-01-01T00:00Z'";

function selectList(subject: Subject, columns: string[]): string {
  const inputs = columns.includes('localStart') ? ['timeZone'] : [];
  const names = [...new Set(['id', ...columns, ...inputs])];
  return names.map((name) => `${columnSource(subject, name).sql} AS "${name}"`).join(', ');
}

/** The server converts the time, because a database's zone rules may be out of date. */
function withLocalStart(row: Row): Row {
  const { localStart: scheduledAt, timeZone } = row;
  if (!(scheduledAt instanceof Date)) return row;
  return { ...row, localStart: localStartOf({ scheduledAt, timeZone: String(timeZone) }) };
}

function orderOf({ subject, orderBy, direction }: BulkQuery): Order<Row> & { sql: string } {
  const { kind, isOptional } = columnNamed(subject, orderBy);
  const { sql } = columnSource(subject, orderBy);
  const order = { by: 'orderValue', direction };
  if (kind === 'number' || kind === 'boolean') return { ...order, sql, kind };
  if (kind === 'instant' || kind === 'localTime') {
    const neverNull = isOptional ? `coalesce(${sql}, ${BEFORE_ANY_DATE})` : sql;
    return { ...order, sql: neverNull, kind: 'instant' };
  }
  return { ...order, sql: `coalesce(CAST(${sql} AS text), '')`, kind: 'text' };
}

/** Finds a page's ids first, and then works out the shown columns for those rows alone. */
export async function readPage(
  manager: EntityManager,
  query: BulkQuery,
  request: PageRequest,
): Promise<Page<Row>> {
  const { subject, conditions, direction } = query;
  const order = orderOf(query);
  const page = pageClauses<Row>('page', { ...order, sql: 'page."orderValue"' }, request);
  const inOrder = `ORDER BY ${page.column} ${direction}, page.id ${direction}`;

  // Filtering or ordering by a total reads every row anyway, so the count comes free with it.
  const findingSql = [order.sql, ...conditions.map(({ sql }) => sql)].join(' ');
  const readsAll = joinsFor(subject, findingSql).some(({ isTotal }) => isTotal);
  const total = readsAll ? 'count(*) OVER ()' : 'NULL';
  const matches = selectMatches(
    query,
    `record.id, ${order.sql} AS "orderValue", CAST(${total} AS integer) AS total`,
  );

  const columns = selectList(subject, query.columns);
  const rows = await run<Row>(manager, {
    sql: `SELECT ${columns}, page."orderValue", page.total
      FROM (
        SELECT * FROM (${matches.sql}) AS page WHERE ${page.isPastCursor} ${inOrder} LIMIT ${page.limit}
      ) AS page
      JOIN ${SOURCES[subject].table} AS record ON record.id = page.id
      ${joinsFor(subject, columns)
        .map(({ forFew }) => forFew)
        .join(' ')}
      ${inOrder}`,
    parameters: { ...matches.parameters, ...page.parameters },
  });
  const counted = rows[0]?.total;
  return toPage(rows.map(withLocalStart), order, request, async () =>
    typeof counted === 'number' ? counted : countMatches(manager, query),
  );
}

/** Returns the ids of all matches from a single statement, in the query's order. */
export function orderedIds(manager: EntityManager, query: BulkQuery): Promise<string[]> {
  const { column } = pageClauses<Row>('record', orderOf(query), {});
  return matchingIds(manager, query, `${column} ${query.direction}, record.id ${query.direction}`);
}

/** Reads these rows in the order of `ids`, leaving out any that have been deleted. */
export async function readRows(
  manager: EntityManager,
  { subject, columns }: BulkQuery,
  ids: string[],
): Promise<Row[]> {
  const listed = amongIds({ subject, conditions: [] }, ids);
  const rows = await run<Row>(manager, selectMatches(listed, selectList(subject, columns)));
  const rowsById = new Map(rows.map((row) => [row.id, withLocalStart(row)]));
  return ids.flatMap((id) => rowsById.get(id) ?? []);
}
