import type { z } from 'zod';
import { memberPath } from './field-changes';
import { Refusal } from './refusal';
import { shorten } from './shorten';
import { MAX_FIELD_LENGTH, parseInput } from './validation';

/**
 * Checks content against a schema. A refusal points to list members by name, as in
 * `classes["Mystic"].baseHp`, which is easier to find in a file than `classes.5.baseHp`.
 */
export function parseWithNamedPaths<Output>(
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
