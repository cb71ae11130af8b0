import type { MigrationInterface, QueryRunner } from 'typeorm';

export class TokenScopesAndRepeats1798520400000 implements MigrationInterface {
  readonly name = 'TokenScopesAndRepeats1798520400000';

  async up(runner: QueryRunner): Promise<void> {
    // A stored token keeps what it could do, and gains nothing if its owner is promoted later.
    await runner.query(`
      ALTER TABLE api_tokens ADD scopes text[], ADD expires_at timestamptz(3);
      UPDATE api_tokens
        SET scopes = CASE users.role
          WHEN 'ADMIN' THEN '{READ,WRITE,ADMIN,BACKUP}'::text[]
          ELSE '{READ,WRITE}'::text[]
        END
        FROM users WHERE users.id = user_id;
      ALTER TABLE api_tokens ALTER scopes SET NOT NULL;

      ALTER TABLE audit_entries ADD token_name text;

      CREATE TABLE idempotency_keys (
        user_id uuid NOT NULL REFERENCES users ON DELETE CASCADE,
        key_hash text NOT NULL,
        position integer NOT NULL,
        fingerprint text NOT NULL,
        is_from_token boolean NOT NULL,
        outcome bytea NOT NULL,
        created_at timestamptz(3) NOT NULL DEFAULT now(),
        PRIMARY KEY (user_id, key_hash, position)
      );
      CREATE INDEX ON idempotency_keys (created_at);
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      DROP TABLE idempotency_keys;
      ALTER TABLE audit_entries DROP token_name;
      ALTER TABLE api_tokens DROP scopes, DROP expires_at;
    `);
  }
}
