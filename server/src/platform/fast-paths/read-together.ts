import type { EntityManager } from 'typeorm';
import type { JsonValue } from './json-rows';
import { readPrepared } from './prepared';

/** Reads several values in one statement, so that they cost one round trip and agree with each other. */
export async function readTogether<Values extends object>(
  manager: EntityManager,
  wanted: Record<keyof Values, JsonValue>,
  parameters: unknown[],
): Promise<Values> {
  const entries = Object.entries<JsonValue>(wanted);
  const columns = entries.map(([name, { sql }]) => `${sql} AS "${name}"`);
  const statement = `SELECT ${columns.join(', ')}`;
  const [row] = await readPrepared<Record<string, never>>(manager, statement, parameters);
  const values = entries.map(([name, { revive }]) => [name, revive?.(row?.[name] as never)]);
  return Object.fromEntries(values) as Values;
}
