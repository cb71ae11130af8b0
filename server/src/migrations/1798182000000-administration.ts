import type { MigrationInterface, QueryRunner } from 'typeorm';

const VERSIONED = ['skills', 'backgrounds', 'items', 'classes', 'subclasses', 'site_settings'];

export class Administration1798182000000 implements MigrationInterface {
  readonly name = 'Administration1798182000000';

  async up(runner: QueryRunner): Promise<void> {
    for (const table of VERSIONED) {
      await runner.query(`ALTER TABLE ${table} ADD version integer NOT NULL DEFAULT 1`);
    }
    await runner.query(`
      ALTER TABLE users ADD suspended_at timestamptz(3);
      DROP INDEX users_display_name_id_idx;
      CREATE INDEX users_name_order_idx ON users (lower(display_name), id);
      CREATE INDEX ON users (created_at, id);
      CREATE INDEX users_staff_idx ON users (role) WHERE role <> 'USER';
      CREATE INDEX ON game_sessions (created_at, id);
      CREATE INDEX ON game_sessions (status);

      CREATE TABLE api_tokens (
        id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
        user_id uuid NOT NULL REFERENCES users ON DELETE CASCADE,
        name text NOT NULL,
        token_hash text NOT NULL UNIQUE,
        created_at timestamptz(3) NOT NULL DEFAULT now(),
        last_used_at timestamptz(3)
      );
      CREATE INDEX ON api_tokens (user_id);

      CREATE TABLE saved_queries (
        id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
        name text NOT NULL,
        parameters text NOT NULL
      );
      CREATE UNIQUE INDEX saved_queries_name_key ON saved_queries (lower(name));

      CREATE TABLE audit_entries (
        id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
        position serial,
        created_at timestamptz(3) NOT NULL DEFAULT now(),
        admin_id uuid,
        admin_name text,
        kind text NOT NULL,
        record_id uuid,
        record_name text,
        before json,
        after json
      );
      CREATE INDEX ON audit_entries (position, id);
      CREATE INDEX ON audit_entries (kind, position, id);
      CREATE INDEX ON audit_entries (record_id);
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      DROP TABLE audit_entries, saved_queries, api_tokens;
      DROP INDEX users_name_order_idx, users_created_at_id_idx, users_staff_idx,
        game_sessions_created_at_id_idx, game_sessions_status_idx;
      CREATE INDEX ON users (display_name, id);
      ALTER TABLE users DROP suspended_at;
    `);
    for (const table of VERSIONED) await runner.query(`ALTER TABLE ${table} DROP version`);
  }
}
