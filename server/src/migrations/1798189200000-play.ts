import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Play1798189200000 implements MigrationInterface {
  readonly name = 'Play1798189200000';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE characters
        ADD physical_harm integer NOT NULL DEFAULT 0,
        ADD spiritual_harm integer NOT NULL DEFAULT 0,
        ADD narrative_control integer NOT NULL DEFAULT 3,
        ADD skill_points text[] NOT NULL DEFAULT '{}',
        ADD followers text[] NOT NULL DEFAULT '{}',
        ADD inventory jsonb NOT NULL DEFAULT '[]',
        ADD notes text NOT NULL DEFAULT '',
        ADD notes_version integer NOT NULL DEFAULT 1,
        ADD portrait_id uuid,
        ADD CONSTRAINT characters_play_check
          CHECK (physical_harm >= 0 AND spiritual_harm >= 0 AND narrative_control >= 0);

      UPDATE characters SET inventory = (
        SELECT coalesce(jsonb_agg(
          item || jsonb_build_object('id', gen_random_uuid(), 'usesLeft', item -> 'uses') ORDER BY place
        ), '[]')
        FROM jsonb_array_elements(origin #> '{characterClass,startingItems}') WITH ORDINALITY AS items (item, place)
      );

      CREATE TABLE portraits (
        id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
        character_id uuid NOT NULL UNIQUE REFERENCES characters ON DELETE CASCADE,
        content_type text NOT NULL,
        content bytea NOT NULL
      );

      CREATE TABLE sheet_changes (
        id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
        position serial,
        character_id uuid NOT NULL REFERENCES characters ON DELETE CASCADE,
        actor_id uuid REFERENCES users ON DELETE SET NULL,
        kind text NOT NULL,
        before jsonb NOT NULL,
        after jsonb NOT NULL,
        is_undone boolean NOT NULL DEFAULT false,
        created_at timestamptz(3) NOT NULL DEFAULT now()
      );
      CREATE INDEX ON sheet_changes (character_id, position, id);
      CREATE INDEX ON sheet_changes (actor_id);

      ALTER TABLE game_sessions ADD recap text NOT NULL DEFAULT '';
      ALTER TABLE seats ADD experience_awarded integer;

      CREATE TABLE rolls (
        id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
        position serial,
        game_session_id uuid NOT NULL REFERENCES game_sessions ON DELETE CASCADE,
        roller_id uuid REFERENCES users ON DELETE SET NULL,
        character_id uuid REFERENCES characters ON DELETE SET NULL,
        character_name text,
        label text NOT NULL,
        plan jsonb NOT NULL,
        damage_dice jsonb,
        outcome jsonb NOT NULL,
        damage integer,
        is_secret boolean NOT NULL,
        replaces_id uuid UNIQUE,
        created_at timestamptz(3) NOT NULL DEFAULT now()
      );
      CREATE INDEX ON rolls (game_session_id, position, id);
      CREATE INDEX ON rolls (roller_id);
      CREATE INDEX ON rolls (character_id);

      CREATE TABLE table_states (
        game_session_id uuid PRIMARY KEY REFERENCES game_sessions ON DELETE CASCADE,
        is_paused boolean NOT NULL,
        turn_order jsonb NOT NULL,
        current_id uuid,
        round integer NOT NULL,
        creature_key text,
        revealed text[] NOT NULL
      );

      CREATE TABLE presences (
        game_session_id uuid NOT NULL REFERENCES game_sessions ON DELETE CASCADE,
        user_id uuid NOT NULL REFERENCES users ON DELETE CASCADE,
        seen_at timestamptz(3) NOT NULL DEFAULT now(),
        PRIMARY KEY (game_session_id, user_id)
      );
      CREATE INDEX ON presences (user_id);
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      DROP TABLE presences, table_states, rolls, sheet_changes, portraits;
      ALTER TABLE seats DROP experience_awarded;
      ALTER TABLE game_sessions DROP recap;
      ALTER TABLE characters
        DROP physical_harm, DROP spiritual_harm, DROP narrative_control, DROP skill_points,
        DROP followers, DROP inventory, DROP notes, DROP notes_version, DROP portrait_id;
    `);
  }
}
