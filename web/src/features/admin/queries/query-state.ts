import {
  columnsOf,
  DEFAULT_COLUMNS,
  DEFAULT_ORDER,
  SUBJECTS,
  type ColumnKind,
  type ColumnName,
  type Subject,
} from '../../../../../rules/bulk-queries';
import { parseDay } from '../../../../../rules/scheduling/dates';

/** Combines the fields of the API's TextFilter, NumberRange and TimeRange. */
export interface Bounds {
  contains?: string;
  equals?: string;
  min?: number;
  max?: number;
  from?: string;
  before?: string;
}

export type Condition = boolean | string[] | Bounds;
export type Filter = Partial<Record<ColumnName, Condition>> & { search?: string };

export interface QueryState {
  subject: Subject;
  /** The filter is sent to the API unchanged. */
  filter: Filter;
  columns: ColumnName[];
  orderBy: ColumnName;
  direction: 'ASC' | 'DESC';
}

export function blankQuery(subject: Subject): QueryState {
  return { subject, filter: {}, columns: DEFAULT_COLUMNS[subject], ...DEFAULT_ORDER };
}

export function writeQuery({ filter, columns, ...rest }: QueryState): string {
  return new URLSearchParams({
    ...rest,
    columns: columns.join(','),
    filter: JSON.stringify(filter),
  }).toString();
}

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
    ...unknown
  } = given;
  const kinds = new Map<string, ColumnKind>(columnsOf(subject));
  const query = {
    subject,
    filter: parseJson(filter),
    columns: [...new Set(columns.split(','))],
    orderBy,
    direction,
  };
  const isValid =
    Object.keys(unknown).length === 0 &&
    [...params.keys()].every((name) => params.getAll(name).length === 1) &&
    [...query.columns, orderBy].every((name) => kinds.has(name)) &&
    ['ASC', 'DESC'].includes(direction) &&
    everyEntry(query.filter, (name, value) =>
      name === 'search' ? isText(value) : fits(kinds.get(name), value),
    );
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

const isText = (value: unknown): value is string => typeof value === 'string';

/** `Date.parse` alone would accept 04/30/31, and read 31 April as 1 May. */
function isInstant(value: unknown): boolean {
  if (!isText(value) || !/^.{10}T.+(Z|[+-]\d\d:\d\d)$/.test(value)) return false;
  return parseDay(value.slice(0, 10)) !== null && !Number.isNaN(Date.parse(value));
}

const BOUNDS = {
  text: { names: ['contains', 'equals'], test: isText },
  number: { names: ['min', 'max'], test: Number.isInteger },
  instant: { names: ['from', 'before'], test: isInstant },
};

function fits(kind: ColumnKind | undefined, condition: unknown): boolean {
  if (kind === undefined || kind === 'localTime') return false;
  if (kind === 'boolean') return typeof condition === 'boolean';
  if (kind === 'id' || typeof kind !== 'string') {
    return (
      Array.isArray(condition) &&
      condition.every((value) => isText(value) && (kind === 'id' || kind.includes(value)))
    );
  }
  const { names, test } = BOUNDS[kind];
  return everyEntry(condition, (name, value) => names.includes(name) && test(value));
}
