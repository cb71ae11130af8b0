import type { EntityManager } from 'typeorm';
import { hashToken } from '../../accounts/secrets';
import type { UserEntity } from '../../accounts/user.entity';

/**
 * Empties the sessions that are kept for their players. Those need only the title and the time,
 * and any other text may hold an address.
 */
export async function eraseHostedSessions(
  transaction: EntityManager,
  userId: string,
): Promise<void> {
  const isHosted = 'game_session_id IN (SELECT id FROM game_sessions WHERE game_master_id = $1)';
  const statements = [
    `UPDATE game_sessions SET description = '', location = '', directions = NULL,
       content_notes = '', recap = '', version = version + 1, updated_at = now()
     WHERE game_master_id = $1`,
    `UPDATE table_states SET turn_order = '[]', current_id = NULL WHERE ${isHosted}`,
    `DELETE FROM invitation_links WHERE ${isHosted}`,
    `DELETE FROM discord_webhooks WHERE ${isHosted}`,
  ];
  for (const statement of statements) await transaction.query(statement, [userId]);
}

/** Erases what a user typed into records that belong to a table, or to another person. */
export async function eraseWordsAtTables(
  transaction: EntityManager,
  userId: string,
): Promise<void> {
  const statements = [
    // A label of plain dice ends in their notation, without which the roll could not be read.
    `UPDATE rolls SET character_name = NULL,
       label = CASE WHEN plan ->> 'kind' = 'DICE' THEN regexp_replace(label, '^.* · ', '') ELSE '' END
     WHERE roller_id = $1`,
    "UPDATE seats SET avoided_topics = '{}' WHERE player_id = $1",
    'UPDATE notifications SET reason = NULL WHERE actor_id = $1 AND reason IS NOT NULL',
  ];
  for (const statement of statements) await transaction.query(statement, [userId]);
}

/** Erases the invitations that others sent to a user's address. A wish to get no more is kept. */
export async function eraseInvitationsTo(
  transaction: EntityManager,
  { email }: UserEntity,
): Promise<void> {
  await transaction.query('DELETE FROM invitation_links WHERE email = $1', [email]);
  await transaction.query(
    'DELETE FROM unsubscribe_keys WHERE address_hash = $1 AND NOT refuses_invitations',
    [hashToken(email)],
  );
}
