import type { DataSource } from 'typeorm';

export type Statement = [text: string, values: unknown[]];

/** Numbers the `:named` parameters of some SQL. */
export function withParameters(db: DataSource, sql: string, parameters: object): Statement {
  return db.driver.escapeQueryWithParameters(sql, parameters);
}
