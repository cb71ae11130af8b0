/** Removes rows with a repeated id. Each id keeps its first position. */
export function distinctById<Row extends { id: string }>(rows: Row[]): Row[] {
  return [...new Map(rows.map((row) => [row.id, row])).values()];
}
