import { z } from 'zod';
import {
  filtersOf,
  type Column,
  type FilterKind,
  type Subject,
} from '../../../../../rules/bulk-queries';
import { MAX_LENGTH } from '../../../../../rules/limits';
import { MAX_RELATIVE_DAYS } from '../../../../../rules/query-state';
import { DAY_MS } from '../../../../../rules/scheduling/time-zones';
import { fold } from '../../../../../rules/text';
import { isUuid } from '../../../platform/ids';
import { containing, folded, searchText, searchWords } from '../../../platform/search';
import { between, line, listOf, parseInput, withMessage } from '../../../platform/validation';
import { columnSource, SOURCES, type ColumnSource } from './sources';

export const MAX_LISTED_IDS = 10_000;

/** A piece of a WHERE clause, with a `?` for each of its values. */
export interface Condition {
  sql: string;
  values: unknown[];
}

type ConditionsSchema = z.ZodType<Condition[] | null | undefined>;

/** Builds the conditions, skipping any whose value is missing or null. */
function conditionsWithValues(...conditions: [sql: string, value: unknown][]): Condition[] {
  return conditions
    .filter(([, value]) => value !== undefined && value !== null)
    .map(([sql, value]) => ({ sql, values: [value] }));
}

// Text that is only spaces or invisible characters would match every row.
const wantedText = z
  .string()
  .refine((text) => text === '' || fold(text).trim() !== '', withMessage('required'))
  .pipe(searchText);

// GraphQL passes a Date, and a URL passes a string. PostgreSQL has no year 0.
const instant = z
  .union([z.date(), z.iso.datetime({ offset: true }).transform((text) => new Date(text))])
  .pipe(z.date().min(new Date('0001-01-02')).max(new Date('9999-12-31')));

const nowPlusDays = z
  .int32()
  .pipe(between({ min: -MAX_RELATIVE_DAYS, max: MAX_RELATIVE_DAYS }))
  .transform((days) => new Date(Date.now() + days * DAY_MS));

const timeRange = z.strictObject({
  from: instant.nullish(),
  before: instant.nullish(),
  fromNowPlusDays: nowPlusDays.nullish(),
  beforeNowPlusDays: nowPlusDays.nullish(),
});

function conditionsSchema(kind: FilterKind, source: ColumnSource): z.ZodType<Condition[]> {
  const { sql, sqlIfPositive = sql } = source;
  switch (kind) {
    case 'id':
      return listOf(z.string().trim().toLowerCase(), MAX_LISTED_IDS).transform((ids) =>
        conditionsWithValues([`${sql} = ANY(?)`, ids.filter(isUuid)]),
      );
    case 'text':
      return z
        .strictObject({
          contains: wantedText.nullish(),
          equals: line(MAX_LENGTH.phrase).nullish(),
        })
        .transform(({ contains, equals }) =>
          conditionsWithValues(
            [`${folded(sql)} LIKE ${folded('?')}`, contains ? containing(contains) : null],
            [`${folded(sql)} = ${folded('?')}`, equals],
          ),
        );
    case 'number':
      return z
        .strictObject({ min: z.int32().nullish(), max: z.int32().nullish() })
        .transform(({ min, max }) =>
          conditionsWithValues(
            [`${(min ?? 0) > 0 ? sqlIfPositive : sql} >= ?`, min],
            [`${sql} <= ?`, max],
          ),
        );
    case 'instant':
      return timeRange.transform((range) =>
        conditionsWithValues(
          [`${sql} >= ?`, range.from],
          [`${sql} < ?`, range.before],
          [`${sql} >= ?`, range.fromNowPlusDays],
          [`${sql} < ?`, range.beforeNowPlusDays],
        ),
      );
    case 'boolean':
      return z.boolean().transform((wanted) => [{ sql: wanted ? sql : `NOT ${sql}`, values: [] }]);
    default:
      return z
        .array(z.enum(kind))
        .transform((values) => conditionsWithValues([`${sql} = ANY(?)`, values]));
  }
}

/** A row with an empty value meets no condition on it, so it meets every negated one. */
function negate(conditions: Condition[]): Condition[] {
  if (conditions.length === 0) return [];
  const all = conditions.map(({ sql }) => sql).join(' AND ');
  return [{ sql: `(${all}) IS NOT TRUE`, values: conditions.flatMap(({ values }) => values) }];
}

function emptinessSchema(kind: FilterKind, { sql }: ColumnSource): z.ZodType<Condition[]> {
  const isEmpty = kind === 'text' ? `fold_text(${sql}) = ''` : `${sql} IS NULL`;
  return z
    .boolean()
    .transform((wanted) => [{ sql: `${wanted ? '' : 'NOT '}(${isEmpty})`, values: [] }]);
}

function allOf(parts: Record<string, ConditionsSchema>): z.ZodType<Condition[]> {
  return z
    .strictObject(parts)
    .transform((given) => Object.values(given).flatMap((conditions) => conditions ?? []));
}

function buildFilterSchema(subject: Subject): z.ZodType<Condition[]> {
  const byColumn = (
    columns: Column<FilterKind>[],
    schemaOf: (kind: FilterKind, source: ColumnSource) => z.ZodType<Condition[]>,
  ): Record<string, ConditionsSchema> =>
    Object.fromEntries(
      columns.map(({ name, kind }) => [
        name,
        schemaOf(kind, columnSource(subject, name)).nullish(),
      ]),
    );
  const hasWord = (word: string): Condition => ({
    sql: `${SOURCES[subject].searched} LIKE fold_text(?)`,
    values: [containing(word)],
  });
  const columns = filtersOf(subject);
  const optionalColumns = columns.filter(({ isOptional }) => isOptional);
  const negated = byColumn(columns, (kind, source) =>
    conditionsSchema(kind, source).transform(negate),
  );
  return allOf({
    search: wantedText.transform((search) => searchWords(search).map(hasWord)).nullish(),
    ...byColumn(columns, conditionsSchema),
    not: allOf(negated).nullish(),
    isEmpty: allOf(byColumn(optionalColumns, emptinessSchema)).nullish(),
  });
}

/** Each schema parses a subject's filter into conditions, which must all hold. */
export const FILTER_SCHEMAS: Record<Subject, z.ZodType<Condition[]>> = {
  users: buildFilterSchema('users'),
  characters: buildFilterSchema('characters'),
  gameSessions: buildFilterSchema('gameSessions'),
  seats: buildFilterSchema('seats'),
  campaigns: buildFilterSchema('campaigns'),
};

/** The rows of one subject that meet some conditions. */
export interface Matches {
  subject: Subject;
  conditions: Condition[];
}

export function parseFilter(subject: Subject, filter: object | null | undefined): Matches {
  return { subject, conditions: parseInput(FILTER_SCHEMAS[subject], filter ?? {}) };
}

const IS_LISTED = 'record.id = ANY(?)';

export function amongIds({ subject, conditions }: Matches, ids: string[]): Matches {
  return { subject, conditions: [...conditions, { sql: IS_LISTED, values: [ids] }] };
}

export function listsIds({ conditions }: Matches): boolean {
  return conditions.some(({ sql }) => sql === IS_LISTED);
}
