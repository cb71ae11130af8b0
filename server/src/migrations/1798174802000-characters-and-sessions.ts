import type { MigrationInterface, QueryRunner } from 'typeorm';

export class CharactersAndSessions1798174802000 implements MigrationInterface {
  readonly name = 'CharactersAndSessions1798174802000';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE characters (
        id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
        owner_id uuid NOT NULL REFERENCES users ON DELETE CASCADE,
        name text NOT NULL CHECK (name <> ''),
        origin jsonb NOT NULL,
        abilities jsonb NOT NULL CHECK (jsonb_array_length(abilities) = 2),
        level integer NOT NULL DEFAULT 1 CHECK (level BETWEEN 1 AND 10),
        experience integer NOT NULL DEFAULT 0,
        hp integer NOT NULL,
        money integer NOT NULL,
        created_at timestamptz(3) NOT NULL DEFAULT now(),
        CONSTRAINT characters_counters_check CHECK (experience >= 0 AND hp >= 0 AND money >= 0)
      );
      CREATE INDEX ON characters (owner_id, created_at, id);
      CREATE INDEX ON characters (created_at, id);

      CREATE TABLE game_sessions (
        id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
        game_master_id uuid REFERENCES users ON DELETE SET NULL,
        title text NOT NULL CHECK (title <> ''),
        description text NOT NULL,
        scheduled_at timestamptz(3) NOT NULL,
        time_zone text NOT NULL,
        max_players integer NOT NULL CHECK (max_players BETWEEN 2 AND 8),
        seats_taken integer NOT NULL DEFAULT 0,
        is_public boolean NOT NULL,
        location text NOT NULL,
        game_type text NOT NULL
          CHECK (game_type IN ('STANDARD_CAMPAIGN', 'ONE_SHOT', 'TUTORIAL', 'SPECIAL_EVENT')),
        dice_system text NOT NULL CHECK (dice_system IN ('D8', 'D6_POOL')),
        status text NOT NULL DEFAULT 'SCHEDULED'
          CHECK (status IN ('PENDING', 'SCHEDULED', 'CONFIRMED', 'ACTIVE', 'COMPLETED', 'CANCELLED')),
        version integer NOT NULL DEFAULT 1,
        created_at timestamptz(3) NOT NULL DEFAULT now(),
        updated_at timestamptz(3) NOT NULL DEFAULT now(),
        CONSTRAINT game_sessions_seats_taken_check CHECK (seats_taken BETWEEN 0 AND max_players)
      );
      CREATE INDEX ON game_sessions (game_master_id);
      CREATE INDEX ON game_sessions (scheduled_at, id);

      CREATE TABLE seats (
        id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
        game_session_id uuid NOT NULL REFERENCES game_sessions ON DELETE CASCADE,
        player_id uuid REFERENCES users ON DELETE SET NULL,
        character_id uuid REFERENCES characters ON DELETE SET NULL,
        character_name text NOT NULL,
        character_class text NOT NULL,
        character_emblem text NOT NULL,
        character_level integer NOT NULL,
        join_order bigserial,
        joined_at timestamptz(3) NOT NULL DEFAULT now(),
        UNIQUE (game_session_id, player_id)
      );
      CREATE INDEX ON seats (player_id);
      CREATE INDEX ON seats (character_id);
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE seats, game_sessions, characters');
  }
}
