import type { DataSource, SelectQueryBuilder } from 'typeorm';
import { z } from 'zod';
import type { Statement } from './database/statement';
import { LIMITS } from './graphql/limits';
import { isUuid } from './ids';
import { invalid } from './refusal';
import { folded } from './search';
import { between, parseInput } from './validation';

export const DEFAULT_PAGE_SIZE = 20;

export interface PageRequest {
  first?: number | null;
  after?: string | null;
  /**
   * Replaces `first` when the server reads for itself, and is not bound by the API's page limit.
   */
  batchSize?: number;
}

export interface Page<Row> {
  nodes: Row[];
  pageInfo: { hasNextPage: boolean; endCursor: string | null };
  /** Runs only if the client asks for the total. It need not count beyond `upTo`. */
  count(upTo?: number): Promise<number>;
}

interface HasId {
  id: string;
}

/** An order by one column and then by id, so that tied rows are never repeated or skipped. */
export interface Order<Row> {
  by: keyof Row & string;
  /** The SQL for `by`, if it is not a column of the query's entity. It must never be NULL. */
  sql?: string;
  /** For text, SQL that gives `by` already folded. It saves folding each row. */
  foldedSql?: string;
  /** Text is folded, so it is ordered alike whatever the database's collation. */
  kind: 'instant' | 'text' | 'number' | 'boolean';
  direction: 'ASC' | 'DESC';
}

const CURSOR_VALUES = {
  instant: z.iso.datetime({ precision: 3 }).refine((value) => !value.startsWith('0000')),
  text: z.string().refine((value) => !value.includes('\0')),
  number: z.coerce.number().pipe(z.int32()),
  boolean: z.boolean(),
};

const pageSize = z.object({ first: between({ min: 0, max: LIMITS.pageSize }).nullish() });

export function pageSizeOf(request: PageRequest): number {
  if (request.batchSize !== undefined) return request.batchSize;
  const { first } = parseInput(pageSize, { first: request.first });
  return first ?? DEFAULT_PAGE_SIZE;
}

/** Validates a page request early, so that a bad one cannot fail a whole loader batch. */
export function assertValidPage<Row>(order: Order<Row>, request: PageRequest): void {
  pageSizeOf(request);
  if (request.after) decodeCursor(request.after, order.kind);
}

export async function paginate<Row extends HasId>(
  query: SelectQueryBuilder<Row>,
  order: Order<Row>,
  request: PageRequest,
): Promise<Page<Row>> {
  const rows = await narrowToPage(query.clone(), order, request).getMany();
  return toPage(rows, order, request, (upTo) => {
    const matches = query.clone().select('1').limit(upTo);
    return countOf(query.dataSource, matches.getQueryAndParameters());
  });
}

export async function countOf(db: DataSource, [rows, values]: Statement): Promise<number> {
  const [{ count }] = await db.query<[{ count: number }]>(
    `SELECT count(*)::int FROM (${rows}) AS matches`,
    values,
  );
  return count;
}

interface PageClauses {
  /** What to order by, before the id. */
  column: string;
  isPastCursor: string;
  parameters: object;
  /** The page size plus one. The extra row tells `toPage` that another page follows. */
  limit: number;
}

export function pageClauses<Row>(
  alias: string,
  order: Order<Row>,
  request: PageRequest,
): PageClauses {
  const comparable = (sql: string): string => (order.kind === 'text' ? folded(sql) : sql);
  const column = order.foldedSql ?? comparable(order.sql ?? `${alias}.${order.by}`);
  const limit = pageSizeOf(request) + 1;
  if (!request.after) return { column, isPastCursor: 'true', parameters: {}, limit };

  const [afterValue, afterId] = decodeCursor(request.after, order.kind);
  const operator = order.direction === 'ASC' ? '>' : '<';
  const isPastCursor = `(${column}, ${alias}.id) ${operator} (${comparable(':afterValue')}, :afterId)`;
  return { column, isPastCursor, parameters: { afterValue, afterId }, limit };
}

export function narrowToPage<Row extends HasId>(
  query: SelectQueryBuilder<Row>,
  order: Order<Row>,
  request: PageRequest,
): SelectQueryBuilder<Row> {
  const { column, isPastCursor, parameters, limit } = pageClauses(query.alias, order, request);
  return query
    .andWhere(isPastCursor, parameters)
    .orderBy(column, order.direction)
    .addOrderBy(`${query.alias}.id`, order.direction)
    .limit(limit);
}

export function toPage<Row extends HasId>(
  rows: Row[],
  order: Order<Row>,
  request: PageRequest,
  count: Page<Row>['count'],
): Page<Row> {
  const nodes = rows.slice(0, pageSizeOf(request));
  const last = nodes.at(-1);
  const endCursor = last ? encodeCursor(last[order.by], last.id) : null;
  const hasNextPage = rows.length > nodes.length;
  const isOnlyPage = !hasNextPage && !request.after;
  return {
    nodes,
    pageInfo: { hasNextPage, endCursor },
    count: isOnlyPage ? () => Promise.resolve(nodes.length) : count,
  };
}

/** The order of a log. A cursor holds only a row's own time, so it tells nothing of hidden rows. */
export const LATEST_FIRST = { by: 'createdAt', kind: 'instant', direction: 'DESC' } as const;

/** Joins pages of several logs, each read with the same request in the order `LATEST_FIRST`. */
export function mergePages<Row extends HasId & { createdAt: Date }>(
  pages: Page<Row>[],
  request: PageRequest,
): Page<Row> {
  const rows = pages.flatMap(({ nodes }) => nodes);
  rows.sort((a, b) => b.createdAt.getTime() - a.createdAt.getTime() || (a.id < b.id ? 1 : -1));
  const count = async (upTo?: number): Promise<number> => {
    const counts = await Promise.all(pages.map((page) => page.count(upTo)));
    return counts.reduce((sum, each) => sum + each, 0);
  };
  const { nodes, pageInfo } = toPage(rows, LATEST_FIRST, request, count);
  const hasNextPage = [pageInfo, ...pages.map((page) => page.pageInfo)].some(
    (info) => info.hasNextPage,
  );
  return { nodes, pageInfo: { ...pageInfo, hasNextPage }, count };
}

function encodeCursor(value: unknown, id: string): string {
  return Buffer.from(JSON.stringify([value, id])).toString('base64url');
}

function decodeCursor(cursor: string, kind: keyof typeof CURSOR_VALUES): [unknown, string] {
  try {
    const decoded: unknown = JSON.parse(Buffer.from(cursor, 'base64url').toString());
    return z.tuple([CURSOR_VALUES[kind], z.string().refine(isUuid)]).parse(decoded);
  } catch {
    throw invalid('after', 'invalid');
  }
}
