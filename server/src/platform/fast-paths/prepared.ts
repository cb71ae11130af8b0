import type { PoolClient } from 'pg';
import type { EntityManager } from 'typeorm';

/**
 * Builds `column = ANY($1)`. The subquery hides the list's length from PostgreSQL, which would
 * otherwise make a new plan for each length.
 */
export function equalsAnyOfFirstParameter(column: string, type: 'uuid' | 'text'): string {
  return `${column} = ANY((SELECT $1::${type}[])::${type}[])`;
}

/** Filters combine into thousands of statements, and each one prepared uses the server's memory. */
const MAX_PER_CONNECTION = 100;

const namesByConnection = new WeakMap<PoolClient, Map<string, string>>();
let lastNumber = 0;

function statementNameFor(connection: PoolClient, text: string): string | undefined {
  const names = namesByConnection.get(connection) ?? new Map<string, string>();
  namesByConnection.set(connection, names);
  // Names are never reused, because PGlite's single session outlives each connection to it.
  if (!names.has(text) && names.size < MAX_PER_CONNECTION) names.set(text, `read_${++lastNumber}`);
  return names.get(text);
}

/**
 * Runs a frequent read as a prepared statement, which each connection parses and plans once. Do not
 * use it where the best plan depends on the values, as in a search.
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
    const statement = { name: statementNameFor(connection, text), text, values };
    // With node-postgres's own promise, V8 keeps every result until its next full collection.
    return await new Promise<Row[]>((resolve, reject) => {
      connection.query<Row>(statement, (error: Error | null, result) =>
        error ? reject(error) : resolve(result.rows),
      );
    });
  } finally {
    if (runner !== manager.queryRunner) await runner.release();
  }
}
