import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Backups1798520401000 implements MigrationInterface {
  readonly name = 'Backups1798520401000';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE delivery_hold (
        id boolean PRIMARY KEY DEFAULT true CHECK (id),
        backup_public_url text,
        backup_created_at timestamptz(3) NOT NULL
      );

      CREATE TABLE backup_failure (
        id boolean PRIMARY KEY DEFAULT true CHECK (id),
        failed_at timestamptz(3) NOT NULL,
        reason text NOT NULL
      );

      CREATE TABLE backup_permits (
        sign_in_id uuid PRIMARY KEY REFERENCES sign_ins ON DELETE CASCADE,
        expires_at timestamptz(3) NOT NULL
      );
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE backup_permits, backup_failure, delivery_hold');
  }
}
