import { z } from 'zod';
import {
  columnsOf,
  DEFAULT_COLUMNS,
  DEFAULT_ORDER,
  SUBJECTS,
} from '../../../../../rules/bulk-queries';
import { parseInput } from '../../../platform/validation';
import { filterSchema } from './conditions';
import type { BulkQuery } from './run-query';

function parseJson(text: unknown): unknown {
  try {
    return JSON.parse(String(text));
  } catch {
    return text;
  }
}

/** Reads a query from a URL's query string: that of the admin screen, an export or a saved query. */
export function parseQueryParameters(queryString: string): BulkQuery {
  const given = Object.fromEntries(new URLSearchParams(queryString));
  const { subject } = parseInput(z.object({ subject: z.enum(SUBJECTS).default('users') }), given);
  const column = z.enum(columnsOf(subject).map(([name]) => name));

  // Strict, because a misspelt `filter` would otherwise match everything.
  const schema = z.strictObject({
    subject: z.unknown().optional(),
    filter: z.preprocess(parseJson, filterSchema(subject)).default([]),
    columns: z
      .preprocess((text) => String(text).split(','), z.array(column))
      .default(DEFAULT_COLUMNS[subject]),
    orderBy: column.default(DEFAULT_ORDER.orderBy),
    direction: z.enum(['ASC', 'DESC']).default(DEFAULT_ORDER.direction),
  });
  const { filter, columns, orderBy, direction } = parseInput(schema, given);
  return { subject, conditions: filter, columns: [...new Set(columns)], orderBy, direction };
}
