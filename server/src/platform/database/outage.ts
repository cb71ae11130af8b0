import { QueryRunnerAlreadyReleasedError } from 'typeorm';

/** The network's codes, then PostgreSQL's: connection failures, shutting down, and full. */
const OUTAGE_CODE =
  /^(ECONNREFUSED|ECONNRESET|EPIPE|ETIMEDOUT|EHOSTUNREACH|ENOTFOUND|EAI_AGAIN|08...|57P0[123]|53300)$/;

/** node-postgres gives these no code. */
const OUTAGE_MESSAGE =
  /^(Connection terminated|timeout exceeded when trying to connect|Client has encountered a connection error)/;

/** Whether an error means that the database is out of reach, and not that we asked it wrongly. */
export function isDatabaseOutage(error: unknown): boolean {
  // TypeORM releases a transaction's connection as soon as it breaks.
  if (error instanceof QueryRunnerAlreadyReleasedError) return true;
  const { code = '', message = '' } = (error ?? {}) as Partial<NodeJS.ErrnoException>;
  return OUTAGE_CODE.test(code) || OUTAGE_MESSAGE.test(message);
}
