import { setImmediate } from 'node:timers/promises';
import type { Batches } from '../../platform/personal-data/personal-data';

function indented(value: unknown, indent: string): string {
  return JSON.stringify(value, null, 2).replaceAll('\n', `\n${indent}`);
}

/** Streams one JSON object, formatted like `JSON.stringify`. It reads each value in turn. */
export async function* streamJson(
  properties: [name: string, read: () => Promise<unknown> | Batches][],
): AsyncGenerator<string> {
  let separator = '{';
  for (const [name, read] of properties) {
    yield `${separator}\n  "${name}": `;
    const value = read();
    if (Symbol.asyncIterator in value) yield* streamList(value);
    else yield indented(await value, '  ');
    separator = ',';
  }
  yield '\n}';
}

async function* streamList(batches: Batches): AsyncGenerator<string> {
  yield '[';
  let separator = '';
  for await (const rows of batches) {
    if (rows.length === 0) continue;
    yield separator + rows.map((row) => `\n    ${indented(row, '    ')}`).join(',');
    separator = ',';
    // The embedded database never yields to the event loop, so let other requests run here.
    await setImmediate();
  }
  yield separator ? '\n  ]' : ']';
}
