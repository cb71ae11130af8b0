import {
  filtersOf,
  columnsOf,
  PERIODS,
  SUBJECTS,
  SUMMARY_LIMITS,
  type FilterKind,
  type Subject,
} from '../../../../../rules/bulk-queries';
import { blankQuery, type QueryState } from '../../../../../rules/query-state';
import { parseDay } from '../../../../../rules/scheduling/dates';

/**
 * Returns null if any part of the URL is invalid. Dropping only that part could make the query
 * match everyone.
 */
export function readQuery(params: URLSearchParams): QueryState | null {
  const { subject: wanted = 'users', filter = '{}', ...given } = Object.fromEntries(params);
  const subject = SUBJECTS.find((known) => known === wanted);
  if (!subject) return null;

  const blank = blankQuery(subject);
  const {
    columns = blank.columns.join(','),
    orderBy = blank.orderBy,
    direction = blank.direction,
    groupBy,
    period = blank.period,
    count = blank.count,
    timeZone,
    ...unknown
  } = given;
  const query = {
    subject,
    filter: parseJson(filter),
    columns: [...new Set(columns.split(','))],
    orderBy,
    direction,
    groupBy: [...new Set(groupBy?.split(','))],
    period,
    count,
    timeZone,
  };
  const isColumn = (name: string): boolean =>
    columnsOf(subject).some((column) => column.name === name);
  const isValid =
    Object.keys(unknown).length === 0 &&
    [...params.keys()].every((name) => params.getAll(name).length === 1) &&
    [...query.columns, orderBy, ...query.groupBy].every(isColumn) &&
    query.groupBy.length <= SUMMARY_LIMITS.columns &&
    ['ASC', 'DESC'].includes(direction) &&
    ['rows', 'people'].includes(count) &&
    PERIODS.some((known) => known === period) &&
    isFilter(subject, query.filter);
  return isValid ? (query as QueryState) : null;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

function everyEntry(object: unknown, test: (name: string, value: unknown) => boolean): boolean {
  if (typeof object !== 'object' || object === null || Array.isArray(object)) return false;
  return Object.entries(object).every(([name, value]) => test(name, value));
}

function isFilter(subject: Subject, filter: unknown): boolean {
  const columns = new Map(filtersOf(subject).map((column) => [String(column.name), column]));
  const isCondition = (name: string, value: unknown): boolean =>
    fits(columns.get(name)?.kind, value);
  const isEmptiness = (name: string, value: unknown): boolean =>
    columns.get(name)?.isOptional === true && typeof value === 'boolean';

  return everyEntry(filter, (name, value) => {
    if (name === 'search') return isText(value);
    if (name === 'not') return everyEntry(value, isCondition);
    if (name === 'isEmpty') return everyEntry(value, isEmptiness);
    return isCondition(name, value);
  });
}

const isText = (value: unknown): value is string => typeof value === 'string';

/** `Date.parse` alone would accept 04/30/31, and read 31 April as 1 May. */
function isInstant(value: unknown): boolean {
  if (!isText(value) || !/^.{10}T.+(Z|[+-]\d\d:\d\d)$/.test(value)) return false;
  return parseDay(value.slice(0, 10)) !== null && !Number.isNaN(Date.parse(value));
}

const BOUNDS = {
  text: new Map([
    ['contains', isText],
    ['equals', isText],
  ]),
  number: new Map([
    ['min', Number.isInteger],
    ['max', Number.isInteger],
  ]),
  instant: new Map([
    ['from', isInstant],
    ['before', isInstant],
    ['fromNowPlusDays', Number.isInteger],
    ['beforeNowPlusDays', Number.isInteger],
  ]),
};

function fits(kind: FilterKind | undefined, condition: unknown): boolean {
  if (kind === undefined) return false;
  if (kind === 'boolean') return typeof condition === 'boolean';
  if (kind === 'id' || typeof kind !== 'string') {
    return (
      Array.isArray(condition) &&
      condition.every((value) => isText(value) && (kind === 'id' || kind.includes(value)))
    );
  }
  return everyEntry(condition, (name, value) => BOUNDS[kind].get(name)?.(value) ?? false);
}
