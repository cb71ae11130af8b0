import {
  DEFAULT_COLUMNS,
  DEFAULT_ORDER,
  type ColumnName,
  type Period,
  type Subject,
} from './bulk-queries';

/** How far from today a relative date can be. */
export const MAX_RELATIVE_DAYS = 36_500;

/** Combines the fields of the API's TextFilter, NumberRange and TimeRange. */
export interface Bounds {
  contains?: string;
  equals?: string;
  min?: number;
  max?: number;
  from?: string;
  before?: string;
  fromNowPlusDays?: number;
  beforeNowPlusDays?: number;
}

export type Condition = boolean | string[] | Bounds;
export type Conditions = Partial<Record<ColumnName, Condition>>;

/** A subject's RowFilter, as JSON. */
export type Filter = Conditions & {
  search?: string;
  not?: Conditions;
  isEmpty?: Partial<Record<ColumnName, boolean>>;
};

/** A bulk query, as its page's address holds it. */
export interface QueryState {
  subject: Subject;
  filter: Filter;
  columns: ColumnName[];
  orderBy: ColumnName;
  direction: 'ASC' | 'DESC';
  /** With any columns here, the query is a summary, and the rest of these properties apply. */
  groupBy: ColumnName[];
  period: Period;
  count: 'rows' | 'people';
  /** Without it, the page uses its viewer's zone, and an export uses UTC. */
  timeZone?: string;
}

export function blankQuery(subject: Subject): QueryState {
  return {
    subject,
    filter: {},
    columns: DEFAULT_COLUMNS[subject],
    ...DEFAULT_ORDER,
    groupBy: [],
    period: 'MONTH',
    count: 'rows',
  };
}

/** Writes the query string that the page, exports and saved queries all use. */
export function writeQuery(query: QueryState): string {
  const { subject, orderBy, direction, columns, filter, groupBy, period, count, timeZone } = query;
  const summary = { groupBy: groupBy.join(','), period, count, ...(timeZone && { timeZone }) };
  const parameters = {
    subject,
    orderBy,
    direction,
    columns: columns.join(','),
    filter: JSON.stringify(filter),
    ...(groupBy.length > 0 && summary),
  };
  return Object.entries(parameters)
    .map(([name, value]) => `${name}=${encodeURIComponent(value)}`)
    .join('&');
}
