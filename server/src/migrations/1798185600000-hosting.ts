import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Hosting1798185600000 implements MigrationInterface {
  readonly name = 'Hosting1798185600000';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE game_sessions
        ADD duration_minutes integer NOT NULL DEFAULT 180,
        ADD requires_approval boolean NOT NULL DEFAULT false,
        ADD min_level integer NOT NULL DEFAULT 1,
        ADD max_level integer NOT NULL DEFAULT 10,
        ADD content_notes text NOT NULL DEFAULT '',
        ADD series_id uuid,
        ADD place_in_series jsonb,
        ADD next_game_master_id uuid REFERENCES users ON DELETE SET NULL,
        ADD reminders_sent integer NOT NULL DEFAULT 0,
        ADD topics_seed uuid NOT NULL DEFAULT gen_random_uuid(),
        ADD CONSTRAINT game_sessions_levels_check CHECK (min_level <= max_level);
      CREATE INDEX ON game_sessions (series_id);
      CREATE INDEX ON game_sessions (next_game_master_id);

      ALTER TABLE seats
        ADD attendance text CHECK (attendance IN ('PRESENT', 'ABSENT')),
        ADD reconfirmation text CHECK (reconfirmation IN ('ASKED', 'GIVEN')),
        ADD avoided_topics text[] NOT NULL DEFAULT '{}';

      CREATE TABLE waitlist_entries (
        id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
        game_session_id uuid NOT NULL REFERENCES game_sessions ON DELETE CASCADE,
        player_id uuid NOT NULL REFERENCES users ON DELETE CASCADE,
        character_id uuid NOT NULL REFERENCES characters ON DELETE CASCADE,
        character_name text NOT NULL,
        character_class text NOT NULL,
        character_emblem text NOT NULL,
        character_level integer NOT NULL,
        is_approved boolean NOT NULL,
        rank integer NOT NULL,
        UNIQUE (game_session_id, player_id)
      );
      CREATE INDEX ON waitlist_entries (player_id);
      CREATE INDEX ON waitlist_entries (character_id);

      CREATE TABLE guests (
        game_session_id uuid NOT NULL REFERENCES game_sessions ON DELETE CASCADE,
        user_id uuid NOT NULL REFERENCES users ON DELETE CASCADE,
        admission text NOT NULL CHECK (admission IN ('INVITED', 'BARRED')),
        PRIMARY KEY (game_session_id, user_id)
      );
      CREATE INDEX ON guests (user_id);

      CREATE TABLE invitation_links (
        id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
        game_session_id uuid NOT NULL REFERENCES game_sessions ON DELETE CASCADE,
        token text NOT NULL UNIQUE,
        email text
      );
      CREATE INDEX ON invitation_links (game_session_id);

      CREATE TABLE messages (
        id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
        position serial,
        game_session_id uuid NOT NULL REFERENCES game_sessions ON DELETE CASCADE,
        author_id uuid NOT NULL REFERENCES users ON DELETE CASCADE,
        body text NOT NULL,
        created_at timestamptz(3) NOT NULL DEFAULT now()
      );
      CREATE INDEX ON messages (game_session_id, position, id);
      CREATE INDEX ON messages (author_id);

      CREATE TABLE notifications (
        id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
        user_id uuid NOT NULL REFERENCES users ON DELETE CASCADE,
        kind text NOT NULL,
        game_session_id uuid REFERENCES game_sessions ON DELETE SET NULL,
        session_title text NOT NULL,
        scheduled_at timestamptz(3) NOT NULL,
        time_zone text NOT NULL,
        actor_id uuid REFERENCES users ON DELETE SET NULL,
        reason text,
        count integer NOT NULL DEFAULT 1,
        unmailed_from integer,
        is_read boolean NOT NULL DEFAULT false,
        created_at timestamptz(3) NOT NULL DEFAULT now()
      );
      CREATE INDEX ON notifications (user_id, created_at, id);
      CREATE INDEX ON notifications (game_session_id);
      CREATE INDEX ON notifications (actor_id);
      CREATE UNIQUE INDEX notifications_unread_messages_key ON notifications (user_id, game_session_id)
        WHERE kind = 'MESSAGES' AND NOT is_read;

      CREATE TABLE unsubscribe_keys (
        id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
        user_id uuid UNIQUE REFERENCES users ON DELETE CASCADE,
        address_hash text UNIQUE,
        refuses_invitations boolean NOT NULL DEFAULT false
      );

      CREATE TABLE calendar_feeds (
        user_id uuid PRIMARY KEY REFERENCES users ON DELETE CASCADE,
        token_hash text NOT NULL UNIQUE
      );

      CREATE TABLE discord_webhooks (
        game_session_id uuid PRIMARY KEY REFERENCES game_sessions ON DELETE CASCADE,
        url text NOT NULL,
        is_broken boolean NOT NULL DEFAULT false
      );
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      DROP TABLE discord_webhooks, calendar_feeds, unsubscribe_keys, notifications, messages,
        invitation_links, guests, waitlist_entries;
      ALTER TABLE seats DROP attendance, DROP reconfirmation, DROP avoided_topics;
      ALTER TABLE game_sessions
        DROP duration_minutes, DROP requires_approval, DROP min_level, DROP max_level,
        DROP content_notes, DROP series_id, DROP place_in_series, DROP next_game_master_id,
        DROP reminders_sent, DROP topics_seed;
    `);
  }
}
