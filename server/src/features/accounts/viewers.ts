import type { DataSource } from 'typeorm';
import { SIGN_IN_DAYS } from '../../../../rules/limits';
import { Topic } from '../../platform/events/broadcasts';
import type { Viewer } from '../../platform/viewer';
import { hashToken } from './secrets';

export const IS_CURRENT = `sign_ins.last_seen_at > now() - interval '${SIGN_IN_DAYS.idle} days'
  AND sign_ins.created_at > now() - interval '${SIGN_IN_DAYS.absolute} days'`;

/** Tells every process to close the sockets of this user's ended sign-ins and API tokens. */
export const credentialsEnded = new Topic<{ userId: string }>('credentialsEnded');

interface Credentials {
  table: string;
  lastUse: string;
  isValid: string;
}

const SIGN_INS: Credentials = { table: 'sign_ins', lastUse: 'last_seen_at', isValid: IS_CURRENT };
const API_TOKENS: Credentials = { table: 'api_tokens', lastUse: 'last_used_at', isValid: 'true' };

// The role is read afresh each time, so a change applies to the next request and the next event.
// The time of last use is only rewritten once it is stale, which keeps reads from being writes.
function selectViewers({ table, lastUse, isValid }: Credentials, condition: string): string {
  return `
    SELECT users.id, users.role, ${table}.id AS "credentialId",
           (${lastUse} > now() - interval '10 minutes') IS NOT TRUE AS "isStale"
    FROM ${table} JOIN users ON users.id = ${table}.user_id
    WHERE users.suspended_at IS NULL AND ${isValid} AND ${table}.${condition}`;
}

async function findViewer(
  db: DataSource,
  credentials: Credentials,
  token: string,
): Promise<Viewer | null> {
  const [found] = await db.query<(Viewer & { isStale: boolean })[]>(
    selectViewers(credentials, 'token_hash = $1'),
    [hashToken(token)],
  );
  if (!found) return null;

  const { isStale, ...viewer } = found;
  if (isStale) {
    const { table, lastUse } = credentials;
    await db.query(`UPDATE ${table} SET ${lastUse} = now() WHERE id = $1`, [viewer.credentialId]);
  }
  return viewer;
}

export async function findViewerBySignIn(db: DataSource, token?: string): Promise<Viewer | null> {
  return token ? findViewer(db, SIGN_INS, token) : null;
}

export function findViewerByApiToken(db: DataSource, token: string): Promise<Viewer | null> {
  return findViewer(db, API_TOKENS, token);
}

/** These viewers as they are now, by credential id. Those whose credential has ended are left out. */
export async function refreshViewers(
  db: DataSource,
  viewers: readonly Viewer[],
): Promise<Map<string, Viewer>> {
  const selects = [SIGN_INS, API_TOKENS].map((kind) => selectViewers(kind, 'id = ANY($1)'));
  const current = await db.query<Viewer[]>(selects.join(' UNION ALL '), [
    [...new Set(viewers.map((viewer) => viewer.credentialId))],
  ]);
  return new Map(current.map((viewer) => [viewer.credentialId, viewer]));
}
