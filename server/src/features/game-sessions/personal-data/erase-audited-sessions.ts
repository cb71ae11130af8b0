import type { EntityManager } from 'typeorm';

const WRITTEN_FIELDS = "'description', 'location', 'directions', 'contentNotes', 'recap'";
const SESSION_IS_GONE = 'NOT EXISTS (SELECT FROM game_sessions WHERE id = record_id)';

/** Not done with jsonb, which would forget the order of the fields. */
function withoutWords(side: string): string {
  return `(
    SELECT json_object_agg(key, CASE
      WHEN key IN (${WRITTEN_FIELDS}) OR (key = 'title' AND ${SESSION_IS_GONE}) THEN NULL
      ELSE value
    END) FROM json_each(${side})
  )`;
}

/**
 * The audit log keeps what admins did to a user's sessions, but not what the user wrote in them.
 * A title stays only while the session does. `hostedIds` are those that they ran until just now.
 */
export async function eraseAuditedSessions(
  transaction: EntityManager,
  userId: string,
  hostedIds: string[],
): Promise<void> {
  // Looking for the id as text first spares the parsing of every entry.
  await transaction.query(
    `UPDATE audit_entries SET before = ${withoutWords('before')}, after = ${withoutWords('after')},
       record_name = CASE WHEN ${SESSION_IS_GONE} THEN NULL ELSE record_name END
     WHERE kind = 'GAME_SESSION' AND (
       record_id = ANY($2::uuid[])
       OR (strpos(before::text, $1) > 0 AND before ->> 'gameMasterId' = $1)
     )`,
    [userId, hostedIds],
  );
  // Entries also name guests, and whoever was asked to take over.
  await transaction.query(
    `UPDATE audit_entries SET before = replace(before::text, $1, 'deleted account')::json,
       after = replace(after::text, $1, 'deleted account')::json
     WHERE kind = 'GAME_SESSION' AND (strpos(before::text, $1) > 0 OR strpos(after::text, $1) > 0)`,
    [userId],
  );
}
