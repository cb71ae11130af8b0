import { z } from 'zod';
import {
  columnsOf,
  DEFAULT_COLUMNS,
  DEFAULT_ORDER,
  SUBJECTS,
} from '../../../../../rules/bulk-queries';
import { scanJson } from '../../../platform/json-shape';
import { invalid } from '../../../platform/refusal';
import { shorten } from '../../../platform/shorten';
import { MAX_FIELD_LENGTH, parseInput } from '../../../platform/validation';
import { FILTER_SCHEMAS } from './conditions';
import type { BulkQuery } from './run-query';
import { parseGrouping, type Grouping } from './summarize';

const NO_LIMITS = { values: Infinity, depth: Infinity };

/** Returns invalid JSON unchanged, so that the filter's schema refuses it. */
function parseJson(text: unknown): unknown {
  try {
    return JSON.parse(String(text));
  } catch {
    return text;
  }
}

/** Refuses a repeated parameter or filter key, because all but the last would be ignored. */
function assertNothingRepeats(parameters: URLSearchParams): void {
  const repeated = [...parameters.keys()].find((name) => parameters.getAll(name).length > 1);
  if (repeated !== undefined) throw invalid(shorten(repeated, MAX_FIELD_LENGTH), 'givenTwice');

  const rawFilter = parameters.get('filter') ?? '{}';
  const reserializedFilter = JSON.stringify(JSON.parse(rawFilter));
  if (scanJson(rawFilter, NO_LIMITS).values > scanJson(reserializedFilter, NO_LIMITS).values) {
    throw invalid('filter', 'givenTwice');
  }
}

/** A query with a `grouping` is a summary. */
export type ParsedQuery = BulkQuery & { grouping?: Grouping };

/** Parses the URL query string that the admin screen, exports and saved queries all use. */
export function parseQueryParameters(queryString: string): ParsedQuery {
  const parameters = new URLSearchParams(queryString);
  const given = Object.fromEntries(parameters);
  const { subject } = parseInput(z.object({ subject: z.enum(SUBJECTS).default('users') }), given);
  const column = z.enum(columnsOf(subject).map(({ name }) => name));

  // Unknown parameters are refused, because a misspelt `filter` would match everything.
  const schema = z.strictObject({
    subject: z.unknown().optional(),
    filter: z.preprocess(parseJson, FILTER_SCHEMAS[subject]).default([]),
    columns: z
      .preprocess((text) => String(text).split(','), z.array(column))
      .default(DEFAULT_COLUMNS[subject]),
    orderBy: column.default(DEFAULT_ORDER.orderBy),
    direction: z.enum(['ASC', 'DESC']).default(DEFAULT_ORDER.direction),
    groupBy: z.string().optional(),
    period: z.string().optional(),
    count: z.enum(['rows', 'people']).optional(),
    timeZone: z.string().optional(),
  });
  const { filter, columns, orderBy, direction, ...summary } = parseInput(schema, given);
  assertNothingRepeats(parameters);
  const query = { subject, conditions: filter, columns: [...new Set(columns)], orderBy, direction };

  const { groupBy, period, count, timeZone } = summary;
  if ((groupBy ?? period ?? count ?? timeZone) === undefined) return query;
  const input = { groupBy: groupBy?.split(',') ?? [], period, timeZone };
  return { ...query, grouping: parseGrouping(subject, input, count === 'people') };
}
