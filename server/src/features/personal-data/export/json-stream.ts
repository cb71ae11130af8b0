import { setImmediate } from 'node:timers/promises';

/** A list that is read a batch at a time, so that it is never in memory whole. */
export type Batches<Row = unknown> = AsyncIterable<Row[]>;

function indented(value: unknown, indent: string): string {
  return JSON.stringify(value, null, 2).replaceAll('\n', `\n${indent}`);
}

/** The pieces of one JSON object, laid out as by `JSON.stringify`: `values` first, then `lists`. */
export async function* streamJson(
  values: Record<string, unknown>,
  lists: Record<string, Batches>,
): AsyncGenerator<string> {
  yield indented(values, '').slice(0, -'\n}'.length);
  for (const [name, batches] of Object.entries(lists)) {
    yield `,\n  "${name}": [`;
    let separator = '';
    for await (const rows of batches) {
      if (rows.length === 0) continue;
      yield separator + rows.map((row) => `\n    ${indented(row, '    ')}`).join(',');
      separator = ',';
      // The embedded database never waits for anything, so other requests need to be let in.
      await setImmediate();
    }
    yield separator ? '\n  ]' : ']';
  }
  yield '\n}';
}
