import type { MigrationInterface, QueryRunner } from 'typeorm';

const EXAMPLE_EVENTS = [
  {
    title: 'Virtual Game Night',
    description:
      'Several one-shot tables at once, with seats kept for people who have never played.',
    location: 'Online',
  },
  {
    title: 'Summer Convention',
    description: 'A weekend of games, duppy stories and a sound system, for the whole community.',
    location: 'In person',
  },
  {
    title: 'Journey Master Workshop',
    description: 'How to plant clues, pace a haunting, and keep a table safe and moving.',
    location: 'Online',
  },
].map((event) => ({
  ...event,
  startsAt: null,
  registrationUrl: null,
  ticketUrl: null,
  isExample: true,
}));

export class ProfilesAndSiteSettings1798178400000 implements MigrationInterface {
  readonly name = 'ProfilesAndSiteSettings1798178400000';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE users
        ADD email_verified boolean NOT NULL DEFAULT false,
        ADD avatar_id uuid,
        ADD bio text,
        ADD location text,
        ADD favorite_games text,
        ADD gm_preference text NOT NULL DEFAULT 'BOTH' CHECK (gm_preference IN ('PLAYER', 'GM', 'BOTH')),
        ADD email_notifications boolean NOT NULL DEFAULT true,
        ADD game_invites boolean NOT NULL DEFAULT true,
        ADD message_notifications boolean NOT NULL DEFAULT true,
        ADD session_reminders boolean NOT NULL DEFAULT true,
        ADD dark_mode boolean NOT NULL DEFAULT true,
        ADD language text NOT NULL DEFAULT 'en',
        ADD updated_at timestamptz(3) NOT NULL DEFAULT now();

      ALTER TABLE sign_ins ADD browser text, ADD system text;

      ALTER TABLE link_tokens ADD user_id uuid REFERENCES users ON DELETE CASCADE, ADD email text;
      CREATE INDEX ON link_tokens (user_id);

      CREATE TABLE avatars (
        id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
        user_id uuid NOT NULL UNIQUE REFERENCES users ON DELETE CASCADE,
        content_type text NOT NULL,
        content bytea NOT NULL
      );

      CREATE TABLE identities (
        issuer text NOT NULL,
        subject text NOT NULL,
        user_id uuid NOT NULL REFERENCES users ON DELETE CASCADE,
        PRIMARY KEY (issuer, subject)
      );
      CREATE INDEX ON identities (user_id);

      CREATE TABLE site_settings (
        id boolean PRIMARY KEY DEFAULT true CHECK (id),
        chat_invite_url text,
        character_sheet_url text,
        social_links jsonb NOT NULL,
        credits jsonb NOT NULL,
        events jsonb NOT NULL
      );
    `);
    await runner.query(
      "INSERT INTO site_settings (social_links, credits, events) VALUES ('[]', '[]', $1)",
      [JSON.stringify(EXAMPLE_EVENTS)],
    );
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      DROP TABLE site_settings, identities, avatars;
      ALTER TABLE link_tokens DROP user_id, DROP email;
      ALTER TABLE sign_ins DROP browser, DROP system;
      ALTER TABLE users
        DROP email_verified, DROP avatar_id, DROP bio, DROP location, DROP favorite_games,
        DROP gm_preference, DROP email_notifications, DROP game_invites, DROP message_notifications,
        DROP session_reminders, DROP dark_mode, DROP language, DROP updated_at;
    `);
  }
}
