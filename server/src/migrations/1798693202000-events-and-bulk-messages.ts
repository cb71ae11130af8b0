import type { MigrationInterface, QueryRunner } from 'typeorm';

export class EventsAndBulkMessages1798693202000 implements MigrationInterface {
  readonly name = 'EventsAndBulkMessages1798693202000';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE game_session_events (
        id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
        write_order bigserial,
        position bigint UNIQUE,
        kind text NOT NULL,
        game_session_id uuid NOT NULL,
        player_id uuid REFERENCES users ON DELETE SET NULL,
        last_access jsonb,
        created_at timestamptz(3) NOT NULL DEFAULT now()
      );
      CREATE INDEX ON game_session_events (player_id);
      CREATE INDEX game_session_events_unplaced_idx ON game_session_events (write_order)
        WHERE position IS NULL;
      CREATE INDEX game_session_events_deletion_idx ON game_session_events (game_session_id)
        WHERE kind = 'DELETED';

      CREATE TABLE bulk_messages (
        id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
        subject text NOT NULL,
        body text NOT NULL,
        created_at timestamptz(3) NOT NULL DEFAULT now()
      );
      CREATE INDEX ON bulk_messages (created_at, id);

      CREATE TABLE bulk_message_recipients (
        user_id uuid REFERENCES users ON DELETE CASCADE,
        message_id uuid REFERENCES bulk_messages ON DELETE CASCADE,
        stage text NOT NULL DEFAULT 'WAITING'
          CHECK (stage IN ('WAITING', 'NOTIFIED', 'MAIL_QUEUED', 'DONE')),
        PRIMARY KEY (user_id, message_id)
      );
      CREATE INDEX ON bulk_message_recipients (message_id, stage);

      ALTER TABLE audit_entries ADD member_id uuid;
      CREATE INDEX ON audit_entries (member_id);

      ALTER TABLE unsubscribe_keys ADD invited_at timestamptz(3);
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      DROP TABLE game_session_events, bulk_message_recipients, bulk_messages;
      ALTER TABLE audit_entries DROP member_id;
      ALTER TABLE unsubscribe_keys DROP invited_at;
    `);
  }
}
