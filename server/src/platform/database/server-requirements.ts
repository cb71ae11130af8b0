import type { EntityManager } from 'typeorm';
import { OperatorError } from '../operator-error';

const OLDEST_MAJOR = 15;

interface Server {
  major: number;
  encoding: string;
}

/**
 * Throws if the server is too old or not UTF-8. This is checked before migrating rather than on
 * connecting, so that a site on such a server can still be backed up.
 */
export async function assertSuitableServer(manager: EntityManager): Promise<void> {
  const [{ major, encoding }] = await manager.query<[Server]>(
    `SELECT current_setting('server_version_num')::int / 10000 AS major,
       current_setting('server_encoding') AS encoding`,
  );
  if (major < OLDEST_MAJOR) {
    throw new OperatorError(
      `The server in DATABASE_URL is PostgreSQL ${major}; upgrade it to ${OLDEST_MAJOR} or newer.`,
    );
  }
  if (encoding !== 'UTF8') {
    throw new OperatorError(
      `The database in DATABASE_URL is encoded in ${encoding}, and Cotton Tree needs UTF8; make one ` +
        "with CREATE DATABASE cotton_tree TEMPLATE template0 ENCODING 'UTF8' LOCALE 'C.UTF-8'.",
    );
  }
}
