import type { MigrationInterface, QueryRunner } from 'typeorm';
import { canonicalEmail } from '../platform/mail/addresses';

/** Returns the rows of a table whose address is not canonical, with the canonical one, as JSON. */
async function respelt(runner: QueryRunner, table: string): Promise<string> {
  const rows = await runner.manager.query<{ id: string; email: string }[]>(
    `SELECT id, email FROM ${table} WHERE email ~ '[^a-z0-9@._+-]|xn--|[.]$'`,
  );
  const canonical = rows.map(({ id, email }) => ({ id, email, mailbox: canonicalEmail(email) }));
  return JSON.stringify(canonical.filter(({ email, mailbox }) => email !== mailbox));
}

const RESPELT = 'json_to_recordset($1::text::json) AS respelt (id uuid, mailbox text)';

export class MailboxesAndFormerNames1798693201000 implements MigrationInterface {
  readonly name = 'MailboxesAndFormerNames1798693201000';

  async up(runner: QueryRunner): Promise<void> {
    // The audit log knows what each skill was called before.
    await runner.query(`
      ALTER TABLE users ADD mailbox text;
      CREATE INDEX users_mailbox_idx ON users (mailbox) WHERE mailbox IS NOT NULL;

      ALTER TABLE invitation_links ADD accepted_by_id uuid REFERENCES users ON DELETE CASCADE;
      CREATE INDEX ON invitation_links (accepted_by_id);

      ALTER TABLE discord_webhooks ADD refusal text;

      ALTER TABLE skills ADD former_names jsonb NOT NULL DEFAULT '[]';
      UPDATE skills SET former_names = (
        SELECT coalesce(jsonb_agg(DISTINCT before ->> 'name'), '[]') FROM audit_entries
        WHERE kind = 'SKILL' AND record_id = skills.id AND before ->> 'name' <> skills.name
      );
    `);
    // An account keeps its address as it is spelt, because another may have the canonical one.
    await runner.query(
      `UPDATE users SET mailbox = respelt.mailbox FROM ${RESPELT} WHERE users.id = respelt.id`,
      [await respelt(runner, 'users')],
    );
    await runner.query(
      `UPDATE invitation_links SET email = respelt.mailbox FROM ${RESPELT}
       WHERE invitation_links.id = respelt.id`,
      [await respelt(runner, 'invitation_links')],
    );
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE users DROP mailbox;
      DELETE FROM invitation_links WHERE accepted_by_id IS NOT NULL;
      ALTER TABLE invitation_links DROP accepted_by_id;
      ALTER TABLE discord_webhooks DROP refusal;
      ALTER TABLE skills DROP former_names;
    `);
  }
}
