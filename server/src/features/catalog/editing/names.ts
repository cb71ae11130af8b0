import type { z } from 'zod';
import type { MessageKey } from '../../../../../rules/error-messages';
import { spellingOf, type Named } from '../../../../../rules/sheet/names';
import { fold } from '../../../../../rules/text';
import { invalid } from '../../../platform/refusal';

/**
 * Finds the row that each record replaces. Stored names can be the same once folded, so exact
 * spellings are paired first, and no row is given to two records.
 */
export function pairByName<Row extends Named>(
  rows: readonly Row[],
  records: readonly Named[],
): (name: string) => Row | undefined {
  const spellings = new Set(records.map(({ name }) => spellingOf(name)));
  const isNamedExactly = (row: Row): boolean => spellings.has(spellingOf(row.name));
  const exact = new Map(rows.filter(isNamedExactly).map((row) => [spellingOf(row.name), row]));
  const spare = new Map(
    rows.filter((row) => !isNamedExactly(row)).map((row) => [fold(row.name), row]),
  );
  return (name) => {
    const same = exact.get(spellingOf(name));
    if (same) return same;
    const similar = spare.get(fold(name));
    spare.delete(fold(name));
    return similar;
  };
}

/**
 * Refuses a new name that another row has, once folded. Call this after adding its row to `rows`.
 * A row that keeps its `old` name is never refused.
 */
export function assertNamedOnce(
  rows: readonly Named[],
  { name, old }: { name: string; old: Named | undefined },
  field = 'name',
  messageKey: MessageKey = 'nameTaken',
): void {
  if (old?.name === name) return;
  const folded = fold(name);
  if (rows.filter((row) => fold(row.name) === folded).length > 1) throw invalid(field, messageKey);
}

/** This compares spellings, so that a file from an earlier release is never refused. */
export function withDistinctNames<Row extends Named>(
  list: z.ZodType<Row[]>,
  messageKey: MessageKey = 'nameTaken',
): z.ZodType<Row[]> {
  return list.superRefine((rows, context) => {
    const seen = new Set<string>();
    rows.forEach(({ name }, index) => {
      if (seen.has(spellingOf(name))) {
        context.addIssue({ code: 'custom', path: [index, 'name'], params: { messageKey } });
      }
      seen.add(spellingOf(name));
    });
  });
}
