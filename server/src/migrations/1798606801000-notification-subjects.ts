import type { MigrationInterface, QueryRunner } from 'typeorm';

export class NotificationSubjects1798606801000 implements MigrationInterface {
  readonly name = 'NotificationSubjects1798606801000';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE notifications
        ADD subject_id uuid, ADD params jsonb, ADD is_gathering boolean NOT NULL DEFAULT false;

      UPDATE notifications SET
        subject_id = game_session_id,
        is_gathering = kind = 'MESSAGES',
        params = jsonb_strip_nulls(jsonb_build_object(
          'sessionTitle', session_title,
          'scheduledAt', to_char(scheduled_at AT TIME ZONE 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"'),
          'timeZone', time_zone,
          'unmailedFrom', unmailed_from
        ));

      ALTER TABLE notifications ALTER params SET NOT NULL,
        DROP game_session_id, DROP session_title, DROP scheduled_at, DROP time_zone, DROP unmailed_from;
      CREATE INDEX ON notifications (subject_id);
      CREATE UNIQUE INDEX notifications_gathering_key ON notifications (user_id, kind, subject_id)
        WHERE is_gathering AND NOT is_read;
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      DELETE FROM notifications WHERE params -> 'sessionTitle' IS NULL;
      ALTER TABLE notifications
        ADD game_session_id uuid REFERENCES game_sessions ON DELETE SET NULL,
        ADD session_title text, ADD scheduled_at timestamptz(3), ADD time_zone text,
        ADD unmailed_from integer;

      UPDATE notifications SET
        game_session_id = subject_id,
        session_title = params ->> 'sessionTitle',
        scheduled_at = (params ->> 'scheduledAt')::timestamptz,
        time_zone = params ->> 'timeZone',
        unmailed_from = (params ->> 'unmailedFrom')::integer;

      ALTER TABLE notifications DROP subject_id, DROP params, DROP is_gathering,
        ALTER session_title SET NOT NULL, ALTER scheduled_at SET NOT NULL, ALTER time_zone SET NOT NULL;
      CREATE INDEX ON notifications (game_session_id);
      CREATE UNIQUE INDEX notifications_unread_messages_key ON notifications (user_id, game_session_id)
        WHERE kind = 'MESSAGES' AND NOT is_read;
    `);
  }
}
