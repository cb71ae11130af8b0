import { QueryRunnerAlreadyReleasedError } from 'typeorm';

const NETWORK_CODE =
  /^(ECONNREFUSED|ECONNRESET|EPIPE|ETIMEDOUT|EHOSTUNREACH|ENETUNREACH|ENOTFOUND|EAI_AGAIN)$/;

/** PostgreSQL's codes for a failed connection, a shutdown, and a lack of disk, memory or slots. */
const SERVER_CODE = /^(08...|57P0[123]|53[123]00)$/;

export const LOCK_TIMEOUT_CODE = '55P03';

export const DEADLOCK_CODE = '40P01';

/** PostgreSQL's codes for a timeout of a lock, a statement, an idle transaction or a whole one. */
const TIMEOUT_CODES = [LOCK_TIMEOUT_CODE, '57014', '25P03', '25P04'];

/** These node-postgres errors have no code, so they are recognised by their message. */
const OUTAGE_MESSAGE =
  /^(Connection terminated|timeout exceeded when trying to connect|Client has encountered a connection error)/;

/** Whether an error means that the database is unreachable or too busy, rather than a bad query. */
export function isDatabaseOutage(error: unknown): boolean {
  // TypeORM releases a transaction's connection as soon as it breaks.
  if (error instanceof QueryRunnerAlreadyReleasedError) return true;
  const { code = '', message = '' } = (error ?? {}) as Partial<NodeJS.ErrnoException>;
  return (
    NETWORK_CODE.test(code) ||
    SERVER_CODE.test(code) ||
    TIMEOUT_CODES.includes(code) ||
    code === DEADLOCK_CODE ||
    OUTAGE_MESSAGE.test(message)
  );
}
