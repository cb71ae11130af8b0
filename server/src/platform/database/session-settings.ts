import type { ClientBase } from 'pg';
import { TIME_LIMITS } from './time-limits';

/** Our SQL and node-postgres rely on these. A server, database or role may have other defaults. */
export const SESSION_SETTINGS = {
  client_encoding: 'UTF8',
  DateStyle: 'ISO, MDY',
  IntervalStyle: 'postgres',
  TimeZone: 'UTC',
  bytea_output: 'hex',
  extra_float_digits: '1',
  // Only at this level does a read after taking a lock see the latest committed rows.
  default_transaction_isolation: 'read committed',
  standard_conforming_strings: 'on',
  array_nulls: 'on',
  transform_null_equals: 'off',
  quote_all_identifiers: 'off',
  gin_fuzzy_search_limit: '0',
};

const SERVER_SETTINGS = {
  ...SESSION_SETTINGS,
  lock_timeout: `${TIME_LIMITS.lock}s`,
  statement_timeout: `${TIME_LIMITS.statement}s`,
  idle_in_transaction_session_timeout: `${TIME_LIMITS.idleInTransaction}s`,
  idle_session_timeout: '0',
  // Compiling a statement takes longer than it saves, even for a summary of a large site.
  jit: 'off',
};

/** Uses a statement, because connection poolers refuse most settings as start-up parameters. */
export async function applySessionSettings(client: ClientBase): Promise<void> {
  await client.query(
    `SELECT set_config(key, value, false) FROM json_each_text($1)
     WHERE current_setting(key, true) IS NOT NULL
     -- Every other value makes a commit durable, and some ask for more than that.
     UNION ALL SELECT set_config('synchronous_commit', 'on', false)
     WHERE current_setting('synchronous_commit') = 'off'`,
    [JSON.stringify(SERVER_SETTINGS)],
  );
}
