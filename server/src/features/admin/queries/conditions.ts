import { z } from 'zod';
import { columnsOf, type ColumnKind, type Subject } from '../../../../../rules/bulk-queries';
import { MAX_LENGTH } from '../../../../../rules/limits';
import { isUuid } from '../../../platform/ids';
import { searchPattern } from '../../../platform/search';
import { line, listOf, withMessage } from '../../../platform/validation';
import { columnSource, SOURCES } from './sources';

export const MAX_LISTED_IDS = 10_000;

/** A piece of a WHERE clause, with `?` wherever its one value goes. */
export interface Condition {
  sql: string;
  value: unknown;
}

/** Builds the conditions, skipping any whose value is missing or null. */
function conditionsWithValues(...conditions: [sql: string, value: unknown][]): Condition[] {
  return conditions
    .filter(([, value]) => value !== undefined && value !== null)
    .map(([sql, value]) => ({ sql, value }));
}

// Search text is trimmed, so text that is only spaces would match every row.
const pattern = z
  .string()
  .refine((text) => text === '' || text.trim() !== '', withMessage('required'))
  .pipe(searchPattern);

// GraphQL passes a Date, and a URL passes a string. PostgreSQL has no year 0.
const instant = z
  .union([z.date(), z.iso.datetime({ offset: true }).transform((text) => new Date(text))])
  .pipe(z.date().min(new Date('0001-01-02')).max(new Date('9999-12-31')));

function conditionsSchema(kind: ColumnKind, sql: string): z.ZodType<Condition[]> {
  switch (kind) {
    case 'id':
      return listOf(z.string().trim().toLowerCase(), MAX_LISTED_IDS).transform((ids) =>
        conditionsWithValues([`${sql} = ANY(?)`, ids.filter(isUuid)]),
      );
    case 'text':
      return z
        .strictObject({
          contains: pattern.nullish(),
          equals: line(MAX_LENGTH.phrase).nullish(),
        })
        .transform(({ contains, equals }) =>
          conditionsWithValues([`${sql} ILIKE ?`, contains], [`lower(${sql}) = lower(?)`, equals]),
        );
    case 'number':
      return z
        .strictObject({ min: z.int32().nullish(), max: z.int32().nullish() })
        .transform(({ min, max }) =>
          conditionsWithValues([`${sql} >= ?`, min], [`${sql} <= ?`, max]),
        );
    case 'instant':
      return z
        .strictObject({ from: instant.nullish(), before: instant.nullish() })
        .transform(({ from, before }) =>
          conditionsWithValues([`${sql} >= ?`, from], [`${sql} < ?`, before]),
        );
    case 'boolean':
      return z.boolean().transform((wanted) => conditionsWithValues([`${sql} = ?`, wanted]));
    default:
      return z
        .array(z.enum(kind))
        .transform((values) => conditionsWithValues([`${sql} = ANY(?)`, values]));
  }
}

/** Returns a schema that parses a subject's filter into conditions, which must all hold. */
export function filterSchema(subject: Subject): z.ZodType<Condition[]> {
  const matches = SOURCES[subject].searched.map((sql) => `${sql} ILIKE ?`).join(' OR ');
  const parts: Record<string, z.ZodType<Condition[] | null | undefined>> = {
    search: pattern.transform((wanted) => conditionsWithValues([`(${matches})`, wanted])).nullish(),
  };
  for (const [name, kind] of columnsOf(subject)) {
    parts[name] = conditionsSchema(kind, columnSource(subject, name).sql).nullish();
  }
  return z
    .strictObject(parts)
    .transform((filter) => Object.values(filter).flatMap((conditions) => conditions ?? []));
}
