import { compareText, fold } from '../text';

export interface Named {
  name: string;
}

/** Two names have the same spelling if they differ only in case or in surrounding spaces. */
export function spellingOf(name: string): string {
  return name.trim().normalize().toLowerCase();
}

/**
 * Builds an index for many look-ups in one list. A name finds the row with the same spelling, and
 * otherwise the first that is the same once folded.
 */
export function indexByName<Row extends Named>(
  rows: readonly Row[],
): (name: string) => Row | undefined {
  const lastFirst = rows.toReversed();
  const bySpelling = new Map(lastFirst.map((row) => [spellingOf(row.name), row]));
  const byFolded = new Map(lastFirst.map((row) => [fold(row.name), row]));
  return (name) => bySpelling.get(spellingOf(name)) ?? byFolded.get(fold(name.trim()));
}

export function findByName<Row extends Named>(rows: readonly Row[], name: string): Row | undefined {
  return indexByName(rows)(name);
}

export function byName(a: Named, b: Named): number {
  return compareText(a.name, b.name);
}
