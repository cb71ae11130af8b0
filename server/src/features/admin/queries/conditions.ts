import { z } from 'zod';
import { type FilterKind, filtersOf, type Subject } from '../../../../../rules/bulk-queries';
import { MAX_LENGTH } from '../../../../../rules/limits';
import { fold } from '../../../../../rules/text';
import { isUuid } from '../../../platform/ids';
import { containing, folded, searchText, searchWords } from '../../../platform/search';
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

// Text that is only spaces or invisible characters would match every row.
const wantedText = z
  .string()
  .refine((text) => text === '' || fold(text).trim() !== '', withMessage('required'))
  .pipe(searchText);

function contains(sql: string, text: string): [string, string] {
  return [`${folded(sql)} LIKE ${folded('?')}`, containing(text)];
}

// GraphQL passes a Date, and a URL passes a string. PostgreSQL has no year 0.
const instant = z
  .union([z.date(), z.iso.datetime({ offset: true }).transform((text) => new Date(text))])
  .pipe(z.date().min(new Date('0001-01-02')).max(new Date('9999-12-31')));

function conditionsSchema(kind: FilterKind, sql: string): z.ZodType<Condition[]> {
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
        .transform((wanted) =>
          conditionsWithValues(...(wanted.contains ? [contains(sql, wanted.contains)] : []), [
            `${folded(sql)} = ${folded('?')}`,
            wanted.equals,
          ]),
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
  const hasWord = (word: string): Condition => ({
    sql: `${SOURCES[subject].searched} LIKE fold_text(?)`,
    value: containing(word),
  });
  const parts: Record<string, z.ZodType<Condition[] | null | undefined>> = {
    search: wantedText.transform((search) => searchWords(search).map(hasWord)).nullish(),
  };
  for (const [name, kind] of filtersOf(subject)) {
    parts[name] = conditionsSchema(kind, columnSource(subject, name).sql).nullish();
  }
  return z
    .strictObject(parts)
    .transform((filter) => Object.values(filter).flatMap((conditions) => conditions ?? []));
}
