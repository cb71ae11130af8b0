import type { MigrationInterface, QueryRunner } from 'typeorm';

const TALLIED = ['users', 'characters', 'game_sessions'];
const SEARCH_TEXT = 'lower(title || chr(10) || description || chr(10) || location)';
const FORGET_SEARCH_TEXT = `DELETE FROM typeorm_metadata
  WHERE "table" = 'game_sessions' AND name = 'search_text'`;

export class LargeSites1798192800000 implements MigrationInterface {
  readonly name = 'LargeSites1798192800000';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE tallies (
        id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
        subject text NOT NULL,
        week timestamptz(3) NOT NULL,
        is_active boolean NOT NULL,
        change integer NOT NULL
      );

      CREATE OR REPLACE FUNCTION keep_tally() RETURNS trigger LANGUAGE plpgsql AS $$
      DECLARE
        was_active boolean := false;
        is_active boolean := false;
      BEGIN
        IF TG_TABLE_NAME = 'game_sessions' THEN
          was_active := OLD.status = 'ACTIVE';
          is_active := NEW.status = 'ACTIVE';
        END IF;
        IF was_active = is_active AND OLD.created_at = NEW.created_at THEN
          RETURN NULL;
        END IF;
        IF TG_OP <> 'INSERT' THEN
          INSERT INTO tallies (subject, week, is_active, change)
          VALUES (TG_TABLE_NAME, date_trunc('week', OLD.created_at, 'UTC'), was_active, -1);
        END IF;
        IF TG_OP <> 'DELETE' THEN
          INSERT INTO tallies (subject, week, is_active, change)
          VALUES (TG_TABLE_NAME, date_trunc('week', NEW.created_at, 'UTC'), is_active, 1);
        END IF;
        RETURN NULL;
      END $$;
    `);

    for (const table of TALLIED) {
      const [columns, isActive] =
        table === 'game_sessions'
          ? ['created_at, status', "status = 'ACTIVE'"]
          : ['created_at', 'false'];
      await runner.query(`
        CREATE TRIGGER keep_tally AFTER INSERT OR DELETE OR UPDATE OF ${columns} ON ${table}
        FOR EACH ROW EXECUTE FUNCTION keep_tally();

        INSERT INTO tallies (subject, week, is_active, change)
        SELECT '${table}', date_trunc('week', created_at, 'UTC'), ${isActive}, count(*)
        FROM ${table} GROUP BY 2, 3;
      `);
    }

    // TypeORM keeps a generated column's expression in a table, to compare it with the entity's.
    await runner.query(`
      ALTER TABLE game_sessions
      ADD search_text text NOT NULL GENERATED ALWAYS AS (${SEARCH_TEXT}) STORED;

      CREATE TABLE IF NOT EXISTS typeorm_metadata (
        type varchar NOT NULL, database varchar, schema varchar, "table" varchar, name varchar, value text
      );
      ${FORGET_SEARCH_TEXT};
      INSERT INTO typeorm_metadata (type, database, schema, "table", name, value) VALUES (
        'GENERATED_COLUMN', current_database(), current_schema(), 'game_sessions', 'search_text',
        $$${SEARCH_TEXT}$$
      );
    `);

    // Where pg_trgm cannot be had, searches give the same answers more slowly.
    await runner.query(`
      DO $$ BEGIN
        CREATE EXTENSION IF NOT EXISTS pg_trgm;
        CREATE INDEX users_search_idx ON users
          USING gin (display_name gin_trgm_ops, email gin_trgm_ops) WITH (fastupdate = off);
        CREATE INDEX game_sessions_search_idx ON game_sessions USING gin (search_text gin_trgm_ops);
      EXCEPTION WHEN insufficient_privilege OR feature_not_supported OR undefined_file
        OR undefined_object THEN NULL;
      END $$;
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      DROP INDEX IF EXISTS users_search_idx, game_sessions_search_idx;
      ALTER TABLE game_sessions DROP search_text;
      ${FORGET_SEARCH_TEXT};
      DROP FUNCTION keep_tally CASCADE;
      DROP TABLE tallies;
    `);
  }
}
