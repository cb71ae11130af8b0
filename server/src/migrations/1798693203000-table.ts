import type { MigrationInterface, QueryRunner } from 'typeorm';

const NEW_FOE_FIELDS = `'{"emblem": "floating-ghost", "bonus": 1, "pool": 2, "skills": [], "moves": [],
  "isHidden": false}'::jsonb`;

export class Table1798693203000 implements MigrationInterface {
  readonly name = 'Table1798693203000';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE pictures (
        id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
        owner_id uuid NOT NULL REFERENCES users ON DELETE CASCADE,
        game_session_id uuid NOT NULL REFERENCES game_sessions ON DELETE CASCADE,
        to_user_id uuid REFERENCES users ON DELETE CASCADE,
        content_type text NOT NULL,
        content bytea NOT NULL,
        created_at timestamptz(3) NOT NULL DEFAULT now()
      );
      CREATE INDEX ON pictures (owner_id);
      CREATE INDEX ON pictures (game_session_id);
      CREATE INDEX ON pictures (to_user_id);

      ALTER TABLE messages
        ADD to_user_id uuid REFERENCES users ON DELETE CASCADE,
        ADD speaker jsonb,
        ADD picture_id uuid;
      CREATE INDEX ON messages (to_user_id);
      CREATE INDEX ON messages (game_session_id, created_at, id);

      ALTER TABLE rolls ADD is_by_hand boolean NOT NULL DEFAULT false,
        ADD parts jsonb NOT NULL DEFAULT '[]';
      DROP INDEX rolls_game_session_id_position_id_idx;
      CREATE INDEX ON rolls (game_session_id, created_at, id);

      CREATE TABLE table_entries (
        id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
        position serial,
        game_session_id uuid NOT NULL REFERENCES game_sessions ON DELETE CASCADE,
        author_id uuid NOT NULL REFERENCES users ON DELETE CASCADE,
        named_user_ids uuid[] NOT NULL,
        is_secret boolean NOT NULL,
        content jsonb NOT NULL,
        applied jsonb,
        bytes integer NOT NULL,
        created_at timestamptz(3) NOT NULL DEFAULT now()
      );
      CREATE INDEX ON table_entries (game_session_id, created_at, id);
      CREATE INDEX ON table_entries (author_id, position);
      CREATE INDEX table_entries_named_user_ids_idx ON table_entries USING gin (named_user_ids);

      -- A presence said only who had been heard from in the last 90 seconds.
      DROP TABLE presences;
      CREATE TABLE presences (
        id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
        game_session_id uuid NOT NULL REFERENCES game_sessions ON DELETE CASCADE,
        user_id uuid NOT NULL REFERENCES users ON DELETE CASCADE,
        seen_at timestamptz(3) NOT NULL DEFAULT now()
      );
      CREATE INDEX ON presences (game_session_id);
      CREATE INDEX ON presences (user_id);

      ALTER TABLE table_states ADD scene jsonb, ADD picture_id uuid, ADD ended_fight jsonb;
      UPDATE table_states SET
        revealed = ARRAY(
          SELECT creature_key || '/' || key FROM unnest(revealed) AS key WHERE creature_key IS NOT NULL
        ),
        turn_order = (
          SELECT coalesce(jsonb_agg(
            CASE jsonb_typeof(turn -> 'foe')
              WHEN 'object' THEN jsonb_set(turn, '{foe}', ${NEW_FOE_FIELDS} || (turn -> 'foe'))
              ELSE turn
            END ORDER BY place), '[]')
          FROM jsonb_array_elements(turn_order) WITH ORDINALITY AS turns (turn, place)
        );
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      UPDATE table_states SET revealed = ARRAY(
        SELECT split_part(key, '/', 2) FROM unnest(revealed) AS key
        WHERE split_part(key, '/', 1) = creature_key
      );
      ALTER TABLE table_states DROP scene, DROP picture_id, DROP ended_fight;

      DELETE FROM presences;
      DROP INDEX presences_game_session_id_idx;
      ALTER TABLE presences DROP id, ADD PRIMARY KEY (game_session_id, user_id);

      DROP INDEX rolls_game_session_id_created_at_id_idx, messages_game_session_id_created_at_id_idx;
      CREATE INDEX ON rolls (game_session_id, position, id);
      ALTER TABLE rolls DROP is_by_hand, DROP parts;

      -- Without its recipient, a whisper would be shown to everyone.
      DELETE FROM messages WHERE to_user_id IS NOT NULL;
      ALTER TABLE messages DROP to_user_id, DROP speaker, DROP picture_id;
      DROP TABLE table_entries, pictures;
    `);
  }
}
