import type { EntityManager } from 'typeorm';
import { z } from 'zod';
import {
  columnNamed,
  filtersOf,
  PERIODS,
  SUMMARY_LIMITS,
  type Column,
  type Period,
  type Subject,
} from '../../../../../rules/bulk-queries';
import { withUnbrokenDays } from '../../../../../rules/scheduling/periods';
import { MINUTE_MS, type TimeZoneRules } from '../../../../../rules/scheduling/time-zones';
import { compareText, fold } from '../../../../../rules/text';
import { invalid } from '../../../platform/refusal';
import { folded } from '../../../platform/search';
import { listOf, parseInput, withMessage } from '../../../platform/validation';
import { findZone } from '../../game-sessions/time-zones/zone-rules';
import type { Matches } from './conditions';
import { run, selectMatches } from './select-matches';
import { columnSource, SOURCES } from './sources';

export interface Grouping {
  columns: Column[];
  period: Period;
  zone: TimeZoneRules;
  /** Counting people is slower, so it is done only on request. */
  countsPeople: boolean;
}

export interface Group {
  keys: (string | null)[];
  count: number;
  peopleCount: number;
}

export interface GroupingInput {
  groupBy: string[];
  period?: string | null;
  timeZone?: string | null;
}

export function parseGrouping(
  subject: Subject,
  input: GroupingInput,
  countsPeople: boolean,
): Grouping {
  const schema = z.object({
    groupBy: listOf(z.enum(filtersOf(subject).map(({ name }) => name)), SUMMARY_LIMITS.columns)
      .refine((names) => names.length > 0, withMessage('required'))
      .refine((names) => new Set(names).size === names.length, withMessage('givenTwice')),
    period: z.enum(PERIODS).nullish(),
    timeZone: z.string().trim().nullish(),
  });
  const { groupBy, period, timeZone } = parseInput(schema, input);
  const zone = findZone(timeZone ?? 'UTC');
  if (!zone) throw invalid('timeZone', 'timeZoneInvalid');
  return {
    columns: groupBy.map((name) => columnNamed(subject, name)),
    period: period ?? 'MONTH',
    zone: withUnbrokenDays(zone),
    countsPeople,
  };
}

/** The zone's rules are passed in, because the database's own may be out of date. */
function periodOf(instant: string, { period, zone }: Grouping): string {
  const changes = zone.changes.map((change) => new Date(change).toISOString());
  const offsets = zone.offsets.map((minutes) => `${Math.round(minutes * MINUTE_MS)} ms`);
  const offset = `('{${offsets.join()}}'::interval[])[
    1 + width_bucket(${instant}, '{${changes.join()}}'::timestamptz[])]`;
  return `date_trunc('${period}', timezone('UTC', ${instant}) + ${offset})`;
}

/** Says how the first pass works out a key, and how the second merges and writes it. */
function keySql(
  subject: Subject,
  { name, kind }: Column,
  alias: string,
  grouping: Grouping,
): { raw: string; merged: string; shown: string } {
  const { sql } = columnSource(subject, name);
  if (kind === 'text')
    return { raw: sql, merged: folded(alias), shown: `min(${alias} COLLATE "C")` };
  if (kind === 'instant')
    return {
      raw: periodOf(sql, grouping),
      merged: alias,
      shown: `to_char(${alias}, 'YYYY-MM-DD')`,
    };
  return { raw: sql, merged: alias, shown: `CAST(${alias} AS text)` };
}

/**
 * Counts the matches for each value of the grouped columns. Texts that a filter would take for the
 * same are one group. They are folded in a second pass, when far fewer are left.
 */
export async function summarize(
  manager: EntityManager,
  matches: Matches,
  grouping: Grouping,
): Promise<Group[]> {
  const { subject } = matches;
  const { columns, countsPeople } = grouping;
  const keys = columns.map((column, index) => keySql(subject, column, `key${index}`, grouping));
  const rawKeys = keys.map(({ raw }, index) => `${raw} AS key${index}`);
  const person = countsPeople ? SOURCES[subject].personId : 'NULL::uuid';
  const firstPass = selectMatches(matches, `${rawKeys.join()}, ${person} AS person, count(*)`);
  const mayRepeatPeople = columns.some(({ kind }) => kind === 'text');

  const groups = await run<Group>(manager, {
    sql: `SELECT ARRAY[${keys.map(({ shown }) => shown).join()}] AS keys, sum(count)::int AS count,
        count(${mayRepeatPeople ? 'DISTINCT' : ''} person)::int AS "peopleCount"
      FROM (${firstPass.sql} GROUP BY ${keys.map((_key, index) => index + 1).join()}, ${keys.length + 1}) AS counted
      GROUP BY ${keys.map(({ merged }) => merged).join()} LIMIT ${SUMMARY_LIMITS.groups + 1}`,
    parameters: firstPass.parameters,
  });
  if (groups.length > SUMMARY_LIMITS.groups)
    throw invalid('groupBy', 'tooManyGroups', { max: SUMMARY_LIMITS.groups });
  return sortGroups(
    groups.map((group) => withEmptyKeysAsNull(group, columns)),
    columns,
  );
}

function withEmptyKeysAsNull(group: Group, columns: Column[]): Group {
  const keys = group.keys.map((key, index) =>
    columns[index]?.isOptional && fold(key ?? '') === '' ? null : key,
  );
  return { ...group, keys };
}

/** Dates and numbers ascend. Other keys go by their count, the largest first. Empty ones come last. */
function sortGroups(groups: Group[], columns: Column[]): Group[] {
  const totals = new Map<string | null | undefined, number>();
  for (const { keys, count } of groups) totals.set(keys[0], (totals.get(keys[0]) ?? 0) + count);

  function compareAt(index: number, a: Group, b: Group): number {
    const [left, right] = [a.keys[index], b.keys[index]];
    if (!left || !right) return Number(!left) - Number(!right);
    const kind = columns[index]?.kind;
    if (kind === 'number') return Number(left) - Number(right);
    if (kind === 'instant') return Date.parse(left) - Date.parse(right);
    const countOf = ({ keys, count }: Group): number =>
      index === 0 ? (totals.get(keys[0]) ?? 0) : count;
    return countOf(b) - countOf(a) || compareText(left, right);
  }
  return groups.sort((a, b) => compareAt(0, a, b) || compareAt(1, a, b));
}
