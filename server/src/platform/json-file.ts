import type { z } from 'zod';
import { memberPath } from './changes/field-changes';
import { Refusal } from './refusal';
import { parseInput } from './validation';

const BYTE_ORDER_MARK = /^\uFEFF+/;

/** The object in a file that a user gave. Anything else that is valid JSON reads as an empty one. */
export function parseJsonFile(text: string): Record<string, unknown> {
  const json = text.replace(BYTE_ORDER_MARK, '');
  try {
    const value: unknown = JSON.parse(json);
    return typeof value === 'object' ? { ...value } : {};
  } catch (error) {
    const reason = withLineNumber((error as SyntaxError).message, json);
    throw new Refusal({ code: 'INVALID', messageKey: 'notJson', params: { reason } });
  }
}

/** Editors show lines, and V8 gives an offset. */
function withLineNumber(message: string, json: string): string {
  return message.replace(/ (?:in JSON )?at position (\d+).*/, (_all, position: string) => {
    const line = json.slice(0, Number(position)).split('\n').length;
    return ` (line ${line})`;
  });
}

/** Like `parseInput`, with fields such as `classes["Mystic"].baseHp` in place of `classes.5.baseHp`. */
export function parseNamingRecords<Output>(schema: z.ZodType<Output>, content: unknown): Output {
  try {
    return parseInput(schema, content);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const problems = error.problems.map((problem) => ({
      ...problem,
      field: namedPath(content, problem.field ?? ''),
    }));
    throw new Refusal(...problems);
  }
}

function namedPath(content: unknown, dottedPath: string): string {
  let path = '';
  let value = content;
  for (const key of dottedPath.split('.')) {
    const inner = (value as Record<string, unknown> | null | undefined)?.[key];
    path += Array.isArray(value) ? memberPath(inner, Number(key)) : `${path && '.'}${key}`;
    value = inner;
  }
  return path;
}
