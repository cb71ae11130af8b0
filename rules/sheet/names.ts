export interface Named {
  name: string;
}

/** Two names count as the same if they differ only in case or in surrounding spaces. */
export function nameKey(name: string): string {
  return name.trim().normalize().toLowerCase();
}

export function findByName<Row extends Named>(rows: readonly Row[], name: string): Row | undefined {
  const key = nameKey(name);
  return rows.find((row) => nameKey(row.name) === key);
}
