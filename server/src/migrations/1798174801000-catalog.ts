import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Catalog1798174801000 implements MigrationInterface {
  readonly name = 'Catalog1798174801000';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE seeds (name text PRIMARY KEY);

      CREATE TABLE skills (
        id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
        position integer NOT NULL,
        name text NOT NULL,
        stat text NOT NULL CHECK (stat IN ('mind', 'body', 'soul')),
        description text NOT NULL
      );
      CREATE UNIQUE INDEX skills_name_key ON skills (lower(btrim(name)));

      CREATE TABLE backgrounds (
        id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
        position integer NOT NULL,
        name text NOT NULL,
        description text NOT NULL,
        mind integer NOT NULL,
        body integer NOT NULL,
        soul integer NOT NULL,
        first_skill_id uuid NOT NULL REFERENCES skills,
        second_skill_id uuid NOT NULL REFERENCES skills
      );
      CREATE UNIQUE INDEX backgrounds_name_key ON backgrounds (lower(btrim(name)));

      CREATE TABLE classes (
        id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
        name text NOT NULL,
        description text NOT NULL,
        emblem text NOT NULL DEFAULT 'rolling-dices',
        base_hp integer NOT NULL,
        base_defence integer NOT NULL,
        starting_money integer NOT NULL,
        class_skill_id uuid REFERENCES skills,
        class_feature text NOT NULL,
        experience_boosts text[] NOT NULL,
        level_progression jsonb NOT NULL
      );
      CREATE UNIQUE INDEX classes_name_key ON classes (lower(btrim(name)));

      CREATE TABLE subclasses (
        id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
        class_id uuid NOT NULL REFERENCES classes ON DELETE CASCADE,
        position integer NOT NULL,
        name text NOT NULL,
        stat_increase text CHECK (stat_increase IN ('mind', 'body', 'soul')),
        skill_id uuid REFERENCES skills,
        skill_amount integer NOT NULL DEFAULT 1,
        example text NOT NULL,
        feature_description text NOT NULL,
        other_details text
      );
      CREATE INDEX ON subclasses (class_id);

      CREATE TABLE abilities (
        id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
        class_id uuid NOT NULL REFERENCES classes ON DELETE CASCADE,
        position integer NOT NULL,
        name text NOT NULL,
        action text NOT NULL DEFAULT 'MAIN_ACTION'
          CHECK (action IN ('MAIN_ACTION', 'MINOR_ACTION', 'REACTION', 'PASSIVE')),
        effect text NOT NULL
      );
      CREATE INDEX ON abilities (class_id);

      CREATE TABLE items (
        id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
        name text NOT NULL,
        type text NOT NULL,
        cost integer NOT NULL,
        rarity text NOT NULL,
        description text NOT NULL,
        range text,
        action text CHECK (action IN ('MAIN_ACTION', 'MINOR_ACTION', 'REACTION', 'PASSIVE')),
        damage_dice text,
        damage_skill_id uuid REFERENCES skills,
        damage_calc text,
        damage_type text,
        heal_amount text,
        uses integer,
        other_details text
      );
      CREATE UNIQUE INDEX items_name_key ON items (lower(btrim(name)));

      CREATE TABLE starting_items (
        id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
        class_id uuid NOT NULL REFERENCES classes ON DELETE CASCADE,
        position integer NOT NULL,
        item_id uuid NOT NULL REFERENCES items
      );
      CREATE INDEX ON starting_items (class_id);
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(
      'DROP TABLE starting_items, items, abilities, subclasses, classes, backgrounds, skills, seeds',
    );
  }
}
