import type { DataSource } from 'typeorm';

export type Statement = [text: string, values: unknown[]];

/** Converts `:named` parameters to PostgreSQL's `$1` form, with their values in order. */
export function withParameters(db: DataSource, sql: string, parameters: object): Statement {
  return db.driver.escapeQueryWithParameters(sql, parameters);
}
