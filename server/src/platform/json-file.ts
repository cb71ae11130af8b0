import type { z } from 'zod';
import { memberPath } from './field-changes';
import { scanJson } from './json-shape';
import { Refusal } from './refusal';
import { shorten } from './shorten';
import { MAX_FIELD_LENGTH, parseInput } from './validation';

const BYTE_ORDER_MARK = /^\uFEFF+/;

const MAX_DEPTH = 20;
/** Several times what the fullest character has. */
const USUAL_MAX_VALUES = 20_000;

/** The object in a file that a user gave. Anything else that is valid JSON reads as an empty one. */
export function parseJsonFile(text: string, maxValues = USUAL_MAX_VALUES): Record<string, unknown> {
  const json = text.replace(BYTE_ORDER_MARK, '');
  const limits = { values: maxValues, depth: MAX_DEPTH };
  const found = scanJson(json, limits);
  if (found.values > limits.values || found.depth > limits.depth) {
    throw new Refusal({ code: 'INVALID', messageKey: 'fileTooComplex', params: limits });
  }

  try {
    const value: unknown = JSON.parse(json);
    const isObject = typeof value === 'object' && value !== null && !Array.isArray(value);
    return isObject ? (value as Record<string, unknown>) : {};
  } catch (error) {
    const reason = withLineNumber((error as SyntaxError).message, json);
    throw new Refusal({ code: 'INVALID', messageKey: 'notJson', params: { reason } });
  }
}

/** Editors show lines, and V8 gives an offset. */
function withLineNumber(message: string, json: string): string {
  return message.replace(/ (?:in JSON )?at position (\d+).*/, (_all, position: string) => {
    const before = json.slice(0, Number(position));
    const line = before.length - before.replaceAll('\n', '').length + 1;
    return ` (line ${line})`;
  });
}

/** Like `parseInput`, with fields such as `classes["Mystic"].baseHp` in place of `classes.5.baseHp`. */
export function parseNamingRecords<Output>(
  schema: z.ZodType<Output>,
  content: unknown,
  pathOfContent = '',
): Output {
  try {
    return parseInput(schema, content as object);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const problems = error.problems.map((problem) => ({
      ...problem,
      field: shorten(namedPath(content, pathOfContent, problem.field ?? ''), MAX_FIELD_LENGTH),
    }));
    throw new Refusal(...problems);
  }
}

function namedPath(content: unknown, pathOfContent: string, dottedPath: string): string {
  let path = pathOfContent;
  let value = content;
  for (const key of dottedPath ? dottedPath.split('.') : []) {
    const inner = (value as Record<string, unknown> | null | undefined)?.[key];
    path += Array.isArray(value) ? memberPath(inner, Number(key)) : `${path && '.'}${key}`;
    value = inner;
  }
  return path;
}
