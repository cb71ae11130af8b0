import type { z } from 'zod';
import type { MessageKey } from '../../../../../rules/error-messages';
import { nameKey, type Named } from '../../../../../rules/sheet/names';
import { invalid } from '../../../platform/refusal';

/** Builds an index for many look-ups in one list. If a name repeats, the first row is found. */
export function indexByName<Row extends Named>(
  rows: readonly Row[],
): (name: string) => Row | undefined {
  const index = new Map(rows.toReversed().map((row) => [nameKey(row.name), row]));
  return (name) => index.get(nameKey(name));
}

/** Refuses if `name` appears twice. Call this after adding the new row to `rows`. */
export function assertNamedOnce(
  rows: readonly Named[],
  name: string,
  field = 'name',
  messageKey: MessageKey = 'nameTaken',
): void {
  const sameNamed = rows.filter((row) => nameKey(row.name) === nameKey(name));
  if (sameNamed.length > 1) throw invalid(field, messageKey);
}

export function withDistinctNames<Row extends Named>(
  list: z.ZodType<Row[]>,
  messageKey: MessageKey = 'nameTaken',
): z.ZodType<Row[]> {
  return list.superRefine((rows, context) => {
    const seen = new Set<string>();
    rows.forEach(({ name }, index) => {
      if (seen.has(nameKey(name))) {
        context.addIssue({ code: 'custom', path: [index, 'name'], params: { messageKey } });
      }
      seen.add(nameKey(name));
    });
  });
}
