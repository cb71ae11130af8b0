export interface Result {
  measure: string;
  figure: string;
  /** What the figure was worked out from. */
  detail: string;
  target?: { text: string; isMet: boolean };
}

export function atMost(value: number, limit: number, unit = '×'): Result['target'] {
  return { text: `≤ ${limit}${unit}`, isMet: value <= limit };
}

export const times = (ratio: number): string => `${ratio.toFixed(2)}×`;
export const ms = (milliseconds: number): string => `${milliseconds.toFixed(1)} ms`;
export const count = (value: number): string => Math.round(value).toLocaleString('en');

/** Progress goes to standard error, which leaves standard output to the table. */
export function announce(activity: string): void {
  console.error(`${activity}...`);
}

/** A Markdown table, padded so that it reads well in a terminal too. */
export function toTable(results: Result[]): string {
  const header = ['Measure', 'Result', 'Target', 'From'];
  const rows = results.map(({ measure, figure, detail, target }) => {
    const verdict = target?.isMet ? 'met' : 'MISSED';
    return [measure, figure, target ? `${target.text}, ${verdict}` : '', detail];
  });
  const widths = header.map((title, column) =>
    Math.max(title.length, ...rows.map((row) => row[column]?.length ?? 0)),
  );
  const line = (cells: string[]): string =>
    `| ${cells.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join(' | ')} |`;
  return [header, widths.map((width) => '-'.repeat(width)), ...rows].map(line).join('\n');
}
