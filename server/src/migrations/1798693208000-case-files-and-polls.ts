import type { MigrationInterface, QueryRunner } from 'typeorm';

const CASE_FILES = `
  CREATE TABLE case_entries (
    id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    campaign_id uuid NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    kind text NOT NULL CHECK (kind IN ('PERSON', 'PLACE', 'CLUE', 'CREATURE', 'DEBT', 'HANDOUT', 'NOTE')),
    title text NOT NULL CHECK (title <> ''),
    body text NOT NULL,
    secret text NOT NULL,
    is_hidden boolean NOT NULL,
    names text[] NOT NULL,
    mentions text[] NOT NULL,
    secret_mentions text[] NOT NULL,
    picture_id uuid REFERENCES pictures ON DELETE SET NULL,
    game_session_id uuid REFERENCES game_sessions ON DELETE SET NULL,
    source_key text,
    revealed text[] NOT NULL DEFAULT '{}',
    author_id uuid REFERENCES users ON DELETE SET NULL,
    secret_author_id uuid REFERENCES users ON DELETE SET NULL,
    changed_at timestamptz(3) NOT NULL DEFAULT now(),
    UNIQUE (campaign_id, source_key)
  );
  CREATE INDEX ON case_entries (campaign_id, changed_at);
  CREATE INDEX ON case_entries (picture_id);
  CREATE INDEX ON case_entries (game_session_id);
  CREATE INDEX ON case_entries (author_id);
  CREATE INDEX ON case_entries (secret_author_id);

  CREATE TABLE case_versions (
    id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    entry_id uuid NOT NULL REFERENCES case_entries ON DELETE CASCADE,
    title text NOT NULL,
    body text NOT NULL,
    secret text,
    is_for_hosts boolean NOT NULL,
    author_id uuid REFERENCES users ON DELETE CASCADE,
    created_at timestamptz(3) NOT NULL DEFAULT now()
  );
  CREATE INDEX ON case_versions (entry_id);
  CREATE INDEX ON case_versions (author_id);

  CREATE TABLE stash_items (
    id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    campaign_id uuid NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    item jsonb NOT NULL,
    created_at timestamptz(3) NOT NULL DEFAULT now()
  );
  CREATE INDEX ON stash_items (campaign_id);

  CREATE TABLE transfers (
    id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    campaign_id uuid NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    actor_id uuid REFERENCES users ON DELETE SET NULL,
    character_name text,
    amount integer NOT NULL,
    item_name text,
    note text NOT NULL,
    created_at timestamptz(3) NOT NULL DEFAULT now()
  );
  CREATE INDEX ON transfers (campaign_id, created_at, id);
  CREATE INDEX ON transfers (actor_id);`;

const POLLS = `
  CREATE TABLE polls (
    id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    creator_id uuid NOT NULL REFERENCES users ON DELETE CASCADE,
    campaign_id uuid REFERENCES campaigns ON DELETE CASCADE,
    game_session_id uuid REFERENCES game_sessions ON DELETE CASCADE,
    title text NOT NULL,
    time_zone text NOT NULL,
    details jsonb NOT NULL,
    group_size integer,
    closes_at timestamptz(3),
    reminds_at timestamptz(3),
    is_answered boolean NOT NULL DEFAULT false,
    booked_option_id uuid,
    booked_session_id uuid REFERENCES game_sessions ON DELETE SET NULL,
    created_at timestamptz(3) NOT NULL DEFAULT now(),
    CONSTRAINT polls_subject_check CHECK (num_nonnulls(campaign_id, game_session_id) <= 1)
  );
  CREATE INDEX ON polls (creator_id);
  CREATE INDEX ON polls (campaign_id);
  CREATE INDEX ON polls (game_session_id);
  CREATE INDEX ON polls (reminds_at);
  CREATE INDEX ON polls (booked_session_id);

  CREATE TABLE poll_options (
    id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    poll_id uuid NOT NULL REFERENCES polls ON DELETE CASCADE,
    starts_at timestamptz(3) NOT NULL,
    UNIQUE (poll_id, starts_at)
  );

  CREATE TABLE poll_answers (
    option_id uuid NOT NULL REFERENCES poll_options ON DELETE CASCADE,
    user_id uuid NOT NULL REFERENCES users ON DELETE CASCADE,
    answer text NOT NULL CHECK (answer IN ('YES', 'IF_NEED_BE', 'NO')),
    PRIMARY KEY (option_id, user_id)
  );
  CREATE INDEX ON poll_answers (user_id);`;

const FOLDED_COLUMNS = [
  ['campaigns', 'search_text', 'name || chr(10) || description'],
  ['case_entries', 'folded_title', 'title'],
  ['case_entries', 'search_text', 'title || chr(10) || body'],
  ['case_entries', 'folded_secret', 'secret'],
] as const;

export class CaseFilesAndPolls1798693208000 implements MigrationInterface {
  readonly name = 'CaseFilesAndPolls1798693208000';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(CASE_FILES);
    await runner.query(POLLS);
    for (const [table, column, text] of FOLDED_COLUMNS) {
      const expression = `fold_text(${text})`;
      await runner.query(`ALTER TABLE ${table}
        ADD ${column} text COLLATE "C" NOT NULL GENERATED ALWAYS AS (${expression}) STORED`);
      // TypeORM compares a generated column with what it finds noted here.
      await runner.query(
        `INSERT INTO typeorm_metadata (database, schema, "table", type, name, value)
         VALUES (current_database(), current_schema(), $1, 'GENERATED_COLUMN', $2, $3)`,
        [table, column, expression],
      );
    }
    await runner.query('CREATE INDEX ON case_entries (campaign_id, folded_title, id)');
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      DROP TABLE poll_answers, poll_options, polls, transfers, stash_items, case_versions, case_entries;
      ALTER TABLE campaigns DROP search_text;
      DELETE FROM typeorm_metadata WHERE "table" IN ('campaigns', 'case_entries');
    `);
  }
}
