import type { PoolClient } from 'pg';
import type { EntityManager } from 'typeorm';

/** `= ANY($1)` with the list's length hidden, or PostgreSQL would plan for each length anew. */
export function isInFirstParameter(column: string, type: 'uuid' | 'text'): string {
  return `${column} = ANY((SELECT $1::${type}[])::${type}[])`;
}

/** Filters combine into thousands of statements, and each one prepared uses the server's memory. */
const MAX_PER_CONNECTION = 100;

const namesByConnection = new WeakMap<PoolClient, Map<string, string>>();
let lastNumber = 0;

function nameOn(connection: PoolClient, text: string): string | undefined {
  const names = namesByConnection.get(connection) ?? new Map<string, string>();
  namesByConnection.set(connection, names);
  // Never reused, because PGlite's one session outlives a connection to it.
  if (!names.has(text) && names.size < MAX_PER_CONNECTION) names.set(text, `read_${++lastNumber}`);
  return names.get(text);
}

/**
 * A frequent read, which each connection parses and plans once. Not for one whose best plan
 * depends on its values, such as a search.
 */
export async function readPrepared<Row extends object>(
  manager: EntityManager,
  text: string,
  values: unknown[] = [],
): Promise<Row[]> {
  const runner = manager.queryRunner ?? manager.dataSource.createQueryRunner();
  try {
    const connection = (await runner.connect()) as PoolClient;
    manager.dataSource.logger.logQuery(text, values);
    const { rows } = await connection.query<Row>({ name: nameOn(connection, text), text, values });
    return rows;
  } finally {
    if (runner !== manager.queryRunner) await runner.release();
  }
}
