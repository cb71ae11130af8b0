import type { MigrationInterface, QueryRunner } from 'typeorm';

/** Names that Node accepted and the time zone database lacks, each with a zone that keeps its time. */
const RETIRED_ZONES = `(VALUES
  ('us/pacific-new', 'America/Los_Angeles'), ('canada/east-saskatchewan', 'America/Regina'),
  ('systemv/ast4', 'Etc/GMT+4'), ('systemv/ast4adt', 'America/Halifax'),
  ('systemv/est5', 'Etc/GMT+5'), ('systemv/est5edt', 'America/New_York'),
  ('systemv/cst6', 'Etc/GMT+6'), ('systemv/cst6cdt', 'America/Chicago'),
  ('systemv/mst7', 'Etc/GMT+7'), ('systemv/mst7mdt', 'America/Denver'),
  ('systemv/pst8', 'Etc/GMT+8'), ('systemv/pst8pdt', 'America/Los_Angeles'),
  ('systemv/yst9', 'Etc/GMT+9'), ('systemv/yst9ydt', 'America/Anchorage'),
  ('systemv/hst10', 'Etc/GMT+10')
) AS retired (name, successor)`;

export class DirectionsAndRemovals1798520403000 implements MigrationInterface {
  readonly name = 'DirectionsAndRemovals1798520403000';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE game_sessions ADD directions text;
      ALTER TABLE invitation_links ADD created_at timestamptz(3) NOT NULL DEFAULT now();

      CREATE TABLE removals (
        game_session_id uuid NOT NULL REFERENCES game_sessions ON DELETE CASCADE,
        user_id uuid NOT NULL REFERENCES users ON DELETE CASCADE,
        removed_at timestamptz(3) NOT NULL,
        PRIMARY KEY (game_session_id, user_id)
      );
      CREATE INDEX ON removals (user_id);
    `);

    // Bars and notifications are the only trace of earlier removals. The age of a stored link is
    // unknown, so each counts as made before them.
    await runner.query(`
      INSERT INTO removals (game_session_id, user_id, removed_at)
      SELECT game_session_id, user_id, now() FROM (
        SELECT game_session_id, user_id FROM guests WHERE admission = 'BARRED'
        UNION
        SELECT game_session_id, user_id FROM notifications
        WHERE kind IN ('REMOVED', 'DECLINED') AND game_session_id IS NOT NULL
      ) AS removed
    `);

    for (const table of ['game_sessions', 'notifications']) {
      await runner.query(
        `UPDATE ${table} SET time_zone = successor FROM ${RETIRED_ZONES} WHERE lower(time_zone) = name`,
      );
    }
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      DROP TABLE removals;
      ALTER TABLE invitation_links DROP created_at;
      ALTER TABLE game_sessions DROP directions;
    `);
  }
}
