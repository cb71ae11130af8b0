import type { EntityManager } from 'typeorm';
import { fieldsWhere } from '../records/session-fields';

const USER_TEXT_FIELDS = [...fieldsWhere('isErased'), 'recap'].map((field) => `'${field}'`);
const SESSION_IS_GONE = 'NOT EXISTS (SELECT FROM game_sessions WHERE id = record_id)';

/** Returns SQL that clears the user's text in a snapshot. jsonb would lose the fields' order. */
function withoutUserText(column: string): string {
  return `(
    SELECT json_object_agg(key, CASE
      WHEN key IN (${USER_TEXT_FIELDS.join(', ')}) OR (key = 'title' AND ${SESSION_IS_GONE}) THEN NULL
      ELSE value
    END) FROM json_each(${column})
  )`;
}

/**
 * Erases what a user wrote from the audit entries about their sessions, and keeps what the admins
 * did. A title is kept only if the session still exists. `hostedIds` lists the sessions that the
 * user ran before the account's deletion began.
 */
export async function eraseAuditedSessions(
  transaction: EntityManager,
  userId: string,
  hostedIds: string[],
): Promise<void> {
  // The `strpos` test comes first, so that PostgreSQL need not parse every entry's JSON.
  await transaction.query(
    `UPDATE audit_entries SET before = ${withoutUserText('before')}, after = ${withoutUserText('after')},
       record_name = CASE WHEN ${SESSION_IS_GONE} THEN NULL ELSE record_name END
     WHERE kind = 'GAME_SESSION' AND (
       record_id = ANY($2::uuid[])
       OR (strpos(before::text, $1) > 0 AND before ->> 'gameMasterId' = $1)
     )`,
    [userId, hostedIds],
  );
  // Entries also hold the user's id if they were a guest, or were asked to take a session over.
  await transaction.query(
    `UPDATE audit_entries SET before = replace(before::text, $1, 'deleted account')::json,
       after = replace(after::text, $1, 'deleted account')::json
     WHERE kind = 'GAME_SESSION' AND (strpos(before::text, $1) > 0 OR strpos(after::text, $1) > 0)`,
    [userId],
  );
}
