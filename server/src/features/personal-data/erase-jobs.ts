import type { EntityManager } from 'typeorm';
import type { Config } from '../../platform/config';
import { eraseFromOutbox } from '../../platform/mail/outbox';
import type { UserEntity } from '../accounts/user.entity';

const JOB_TABLES = ['pgboss.job', 'pgboss.archive'];
const RECIPIENT = "data #>> '{payload,to}'";
const NAMES_USER = 'strpos(data::text, $1) > 0';

/** Erases mail to a user's addresses, whether waiting or sent, and their id from other jobs. */
export async function eraseJobs(
  config: Config,
  transaction: EntityManager,
  user: UserEntity,
): Promise<void> {
  const addresses = [user.email, ...(await formerAddressesOf(transaction, user.id))];
  for (const table of JOB_TABLES) {
    await transaction.query(
      `DELETE FROM ${table} WHERE ${RECIPIENT} = ANY($2::text[])
         OR (${NAMES_USER} AND (${RECIPIENT} IS NOT NULL OR state >= 'completed'))`,
      [user.id, addresses],
    );
  }
  // Others still need what is left, such as the news on Discord that a session is cancelled.
  await transaction.query(
    `UPDATE pgboss.job SET data = replace(data::text, '"' || $1 || '"', 'null')::jsonb
     WHERE ${NAMES_USER}`,
    [user.id],
  );
  await eraseFromOutbox(config, addresses);
}

/** The notice of a changed address links the old one to the account, unless it is now another's. */
async function formerAddressesOf(transaction: EntityManager, userId: string): Promise<string[]> {
  const rows = await transaction.query<{ address: string }[]>(
    `SELECT ${RECIPIENT} AS address
     FROM (${JOB_TABLES.map((table) => `SELECT data FROM ${table}`).join(' UNION ALL ')}) AS jobs
     WHERE data #>> '{payload,userId}' = $1 AND ${RECIPIENT} IS NOT NULL
       AND NOT EXISTS (SELECT FROM users WHERE email = ${RECIPIENT})`,
    [userId],
  );
  return rows.map(({ address }) => address);
}
