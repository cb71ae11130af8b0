import type { EntityManager, SelectQueryBuilder } from 'typeorm';
import { columnsOf, type Subject } from '../../../../../rules/bulk-queries';
import {
  narrowToPage,
  toPage,
  type Order,
  type Page,
  type PageRequest,
} from '../../../platform/pagination';
import { UserEntity } from '../../accounts/user.entity';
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
  // PostgreSQL leaves this join out wherever nothing reads from it.
  if (personId) query.leftJoin(UserEntity, 'person', `person.id = ${personId}`);
  conditions.forEach(({ sql, value }, index) => {
    query.andWhere(sql.replaceAll('?', `:value${index}`), { [`value${index}`]: value });
  });
  return query;
}

function orderOf({ subject, orderBy, direction }: BulkQuery): Order<Row> {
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
  const select = selectMatches(manager, query);
  for (const name of new Set([...query.columns, query.orderBy])) {
    if (name !== 'id') select.addSelect(columnSource(query.subject, name).sql, name);
  }
  const order = orderOf(query);
  const rows = await narrowToPage(select, order, request).getRawMany<Row>();
  return toPage(rows, order, request, () => countMatches(manager, query));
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

/** In id order, which is the order that rows are locked in. */
export async function matchingIds(
  manager: EntityManager,
  subject: Subject,
  conditions: Condition[],
): Promise<string[]> {
  const rows = await selectMatches(manager, { subject, conditions })
    .orderBy('record.id')
    .getRawMany<Row>();
  return rows.map(({ id }) => id);
}
