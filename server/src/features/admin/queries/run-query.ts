import type { EntityManager, SelectQueryBuilder } from 'typeorm';
import { columnsOf, type Subject } from '../../../../../rules/bulk-queries';
import {
  narrowToPage,
  pageClauses,
  toPage,
  type Order,
  type Page,
  type PageRequest,
} from '../../../platform/pagination';
import { UserEntity } from '../../accounts/user.entity';
import { localStartOf } from '../../game-sessions/time-zones/zone-rules';
import type { Condition } from './conditions';
import { columnSource, SOURCES } from './sources';

export interface BulkQuery {
  subject: Subject;
  conditions: Condition[];
  columns: string[];
  orderBy: string;
  direction: 'ASC' | 'DESC';
}

export type Row = { id: string } & Record<string, string | number | boolean | Date>;

function selectMatches(
  manager: EntityManager,
  { subject, conditions }: Pick<BulkQuery, 'subject' | 'conditions'>,
): SelectQueryBuilder<Row> {
  const { entity, personId } = SOURCES[subject];
  const query = manager.createQueryBuilder(entity, 'record').select('record.id', 'id');
  // PostgreSQL skips this join if the query reads nothing from it.
  if (personId) query.leftJoin(UserEntity, 'person', `person.id = ${personId}`);
  conditions.forEach(({ sql, value }, index) => {
    query.andWhere(sql.replaceAll('?', `:value${index}`), { [`value${index}`]: value });
  });
  return query;
}

function selectColumns(
  manager: EntityManager,
  query: Pick<BulkQuery, 'subject' | 'conditions'>,
  columns: string[],
): SelectQueryBuilder<Row> {
  const select = selectMatches(manager, query);
  const inputs = columns.includes('localStart') ? ['scheduledAt', 'timeZone'] : [];
  for (const name of new Set([...columns, ...inputs])) {
    if (name !== 'id') select.addSelect(columnSource(query.subject, name).sql, name);
  }
  return select;
}

/** The server converts the time, because a database's zone rules may be out of date. */
function withLocalStart(row: Row): Row {
  const { localStart: scheduledAt, timeZone } = row;
  if (!(scheduledAt instanceof Date)) return row;
  return { ...row, localStart: localStartOf({ scheduledAt, timeZone: String(timeZone) }) };
}

function orderOf({ subject, direction, ...query }: BulkQuery): Order<Row> {
  const orderBy = query.orderBy === 'localStart' ? 'scheduledAt' : query.orderBy;
  const kind = new Map<string, unknown>(columnsOf(subject)).get(orderBy);
  const { sql } = columnSource(subject, orderBy);
  if (kind === 'number' || kind === 'instant' || kind === 'boolean') {
    return { by: orderBy, sql, kind, direction };
  }
  return { by: orderBy, sql: `CAST(${sql} AS text)`, kind: 'text', direction };
}

export async function readPage(
  manager: EntityManager,
  query: BulkQuery,
  request: PageRequest,
): Promise<Page<Row>> {
  const select = selectColumns(manager, query, [...query.columns, query.orderBy]);
  const order = orderOf(query);
  const rows = await narrowToPage(select, order, request).getRawMany<Row>();
  return toPage(rows.map(withLocalStart), order, request, () => countMatches(manager, query));
}

/** Returns the ids of all matches from a single statement, in the query's order. */
export function orderedIds(manager: EntityManager, query: BulkQuery): Promise<string[]> {
  const { column } = pageClauses('record', orderOf(query), {});
  const order = `${column} ${query.direction}, record.id ${query.direction}`;
  return listIds(selectMatches(manager, query), order);
}

/** Reads these rows in the order of `ids`, leaving out any that have been deleted. */
export async function readRows(
  manager: EntityManager,
  { subject, columns }: BulkQuery,
  ids: string[],
): Promise<Row[]> {
  const conditions = [{ sql: 'record.id = ANY(?)', value: ids }];
  const rows = await selectColumns(manager, { subject, conditions }, columns).getRawMany<Row>();
  const rowsById = new Map(rows.map((row) => [row.id, withLocalStart(row)]));
  return ids.flatMap((id) => rowsById.get(id) ?? []);
}

export async function countMatches(
  manager: EntityManager,
  query: Pick<BulkQuery, 'subject' | 'conditions'>,
): Promise<number> {
  const counted = await selectMatches(manager, query)
    .select('count(*)', 'count')
    .getRawOne<{ count: string }>();
  return Number(counted?.count);
}

/** Returns the ids in ascending order, which is the order in which rows must be locked. */
export function matchingIds(
  manager: EntityManager,
  subject: Subject,
  conditions: Condition[],
): Promise<string[]> {
  return listIds(selectMatches(manager, { subject, conditions }), 'record.id');
}

/** Fetches the ids as one string, which is much faster than fetching a row for each. */
async function listIds(matches: SelectQueryBuilder<Row>, order: string): Promise<string[]> {
  const listed = await matches
    .select(`string_agg(CAST(record.id AS text), ',' ORDER BY ${order})`, 'ids')
    .getRawOne<{ ids: string | null }>();
  return listed?.ids?.split(',') ?? [];
}
