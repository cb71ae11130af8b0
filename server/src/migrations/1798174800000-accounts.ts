import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Accounts1798174800000 implements MigrationInterface {
  readonly name = 'Accounts1798174800000';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE throttles (
        key varchar(255) PRIMARY KEY,
        points integer NOT NULL DEFAULT 0,
        expire bigint
      );

      CREATE TABLE users (
        id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
        email text NOT NULL UNIQUE,
        password_hash text,
        display_name text NOT NULL CHECK (display_name <> ''),
        display_name_confirmed boolean NOT NULL DEFAULT false,
        role text NOT NULL DEFAULT 'USER' CHECK (role IN ('USER', 'MOD', 'ADMIN')),
        created_at timestamptz(3) NOT NULL DEFAULT now()
      );
      CREATE INDEX ON users (display_name, id);

      CREATE TABLE sign_ins (
        id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
        user_id uuid NOT NULL REFERENCES users ON DELETE CASCADE,
        token_hash text NOT NULL UNIQUE,
        created_at timestamptz(3) NOT NULL DEFAULT now(),
        last_seen_at timestamptz(3) NOT NULL DEFAULT now()
      );
      CREATE INDEX ON sign_ins (user_id);

      CREATE TABLE link_tokens (
        token_hash text PRIMARY KEY,
        purpose text NOT NULL,
        expires_at timestamptz(3) NOT NULL
      );
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE link_tokens, sign_ins, users, throttles');
  }
}
