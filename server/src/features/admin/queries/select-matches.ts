import type { EntityManager } from 'typeorm';
import type { Subject } from '../../../../../rules/bulk-queries';
import { withParameters } from '../../../platform/database/statement';
import { listsIds, type Matches } from './conditions';
import type { Join } from './joins';
import { SOURCES } from './sources';

/** SQL with named parameters. */
export interface Select {
  sql: string;
  parameters: object;
}

/** Returns the joins whose aliases this SQL uses, and those that they use in turn. */
export function joinsFor(subject: Subject, sql: string): Join[] {
  const needed: Join[] = [];
  for (const [alias, join] of Object.entries(SOURCES[subject].joins).toReversed()) {
    const users = [sql, ...needed.flatMap(({ forAll, isTotal }) => (isTotal ? [] : forAll))];
    if (users.some((text) => text.includes(`${alias}.`))) needed.unshift(join);
  }
  return needed;
}

/** Builds `SELECT columns FROM … WHERE …`. The columns can use any of the subject's aliases. */
export function selectMatches(matches: Matches, columns: string): Select {
  const { subject, conditions } = matches;
  const where = conditions.map(({ sql }) => sql).join(' AND ') || 'true';
  const joins = joinsFor(subject, `${columns} ${where}`).map((join) =>
    listsIds(matches) ? join.forFew : join.forAll,
  );
  const values = conditions.flatMap((condition) => condition.values);
  let used = 0;
  return {
    sql: `SELECT ${columns} FROM ${SOURCES[subject].table} AS record ${joins.join(' ')}
      WHERE ${where.replaceAll('?', () => `:value${used++}`)}`,
    parameters: Object.fromEntries(values.map((value, index) => [`value${index}`, value])),
  };
}

export function run<Row>(manager: EntityManager, { sql, parameters }: Select): Promise<Row[]> {
  return manager.query(...withParameters(manager.dataSource, sql, parameters));
}

export async function countMatches(manager: EntityManager, matches: Matches): Promise<number> {
  const select = selectMatches(matches, 'count(*)::int AS count');
  const [counted] = await run<{ count: number }>(manager, select);
  return counted?.count ?? 0;
}

/** Lists the matches' ids. By default they ascend, which is the order in which rows are locked. */
export async function matchingIds(
  manager: EntityManager,
  matches: Matches,
  order = 'record.id',
): Promise<string[]> {
  // One string is much faster to fetch than a row for each id.
  const list = `string_agg(CAST(record.id AS text), ',' ORDER BY ${order}) AS ids`;
  const [listed] = await run<{ ids: string | null }>(manager, selectMatches(matches, list));
  return listed?.ids?.split(',') ?? [];
}
