import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Mechanics1798693204000 implements MigrationInterface {
  readonly name = 'Mechanics1798693204000';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE classes ADD mechanics jsonb;
      ALTER TABLE subclasses ADD mechanics jsonb;
      ALTER TABLE abilities ADD mechanics jsonb;
      ALTER TABLE items ADD mechanics jsonb;
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE classes DROP mechanics;
      ALTER TABLE subclasses DROP mechanics;
      ALTER TABLE abilities DROP mechanics;
      ALTER TABLE items DROP mechanics;
    `);
  }
}
