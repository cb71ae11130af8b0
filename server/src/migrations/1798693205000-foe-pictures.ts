import type { MigrationInterface, QueryRunner } from 'typeorm';

export class FoePictures1798693205000 implements MigrationInterface {
  readonly name = 'FoePictures1798693205000';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE pictures ADD is_of_foe boolean NOT NULL DEFAULT false');
  }

  async down(runner: QueryRunner): Promise<void> {
    // Without the column, a hidden foe's picture would be open to every member.
    await runner.query(`
      DELETE FROM pictures WHERE is_of_foe;
      ALTER TABLE pictures DROP is_of_foe;
    `);
  }
}
