import { isDatabaseOutage } from '../platform/database/outage';
import { OperatorError } from '../platform/operator-error';

const RESTORE = 'restore a backup into a new DATA_DIR or DATABASE_URL';

/** Advice for the operator, by PostgreSQL error code. */
const REMEDIES: Record<string, string> = {
  '25006': 'point DATABASE_URL at a database that takes writes, and not at a replica',
  '3F000': 'give the user in DATABASE_URL a schema on its search_path, such as public',
  '42501': 'make the user in DATABASE_URL the owner of the database and of its tables',
  '53100': 'free some space on its disk',
  '58P01': `one of its files is missing, so ${RESTORE}`,
  XX001: `it is damaged, so ${RESTORE}`,
  XX002: `it is damaged, so ${RESTORE}`,
};

/** Returns a one-line message for a problem that the operator can fix, or else the whole error. */
export function explainFailure(error: unknown): unknown {
  if (error instanceof OperatorError) return error.message;
  const { code = '', message } = error as NodeJS.ErrnoException;
  const remedy = REMEDIES[code];
  if (remedy) return `Cannot use the database (${message}); ${remedy}.`;
  return isDatabaseOutage(error) ? `Lost the connection to the database: ${message}.` : error;
}
