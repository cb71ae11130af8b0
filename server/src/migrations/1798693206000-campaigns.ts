import type { MigrationInterface, QueryRunner } from 'typeorm';

const TABLES = `
  CREATE TABLE campaigns (
    id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    name text NOT NULL CHECK (name <> ''),
    description text NOT NULL DEFAULT '',
    seating text NOT NULL CHECK (seating IN ('FIXED_PARTY', 'OPEN_TABLE')),
    levelling text NOT NULL DEFAULT 'EXPERIENCE' CHECK (levelling IN ('EXPERIENCE', 'MILESTONE')),
    is_public boolean NOT NULL DEFAULT false,
    is_ended boolean NOT NULL DEFAULT false,
    purse integer NOT NULL DEFAULT 0 CHECK (purse >= 0),
    version integer NOT NULL DEFAULT 1,
    created_at timestamptz(3) NOT NULL DEFAULT now()
  );
  CREATE INDEX ON campaigns (created_at, id);

  CREATE TABLE campaign_members (
    campaign_id uuid NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    user_id uuid NOT NULL REFERENCES users ON DELETE CASCADE,
    standing text NOT NULL CHECK (standing IN ('HOST', 'CO_HOST', 'MEMBER', 'REMOVED', 'BARRED')),
    character_id uuid REFERENCES characters ON DELETE SET NULL,
    is_approved boolean NOT NULL DEFAULT false,
    removed_at timestamptz(3),
    joined_at timestamptz(3) NOT NULL DEFAULT now(),
    PRIMARY KEY (campaign_id, user_id)
  );
  CREATE INDEX ON campaign_members (user_id);
  CREATE INDEX ON campaign_members (character_id);
  CREATE UNIQUE INDEX campaign_members_host_key ON campaign_members (campaign_id) WHERE standing = 'HOST';

  CREATE TABLE seat_holds (
    game_session_id uuid NOT NULL REFERENCES game_sessions ON DELETE CASCADE,
    user_id uuid NOT NULL REFERENCES users ON DELETE CASCADE,
    PRIMARY KEY (game_session_id, user_id)
  );
  CREATE INDEX ON seat_holds (user_id);

  ALTER TABLE game_sessions
    ADD campaign_id uuid REFERENCES campaigns ON DELETE SET NULL,
    ADD sharing text NOT NULL DEFAULT 'USUAL' CHECK (sharing IN ('USUAL', 'SHARED', 'HOSTS_ONLY', 'WITHHELD'));
  CREATE INDEX ON game_sessions (campaign_id, scheduled_at);

  ALTER TABLE waitlist_entries
    ADD was_request boolean NOT NULL DEFAULT false,
    ADD passed_session_ids uuid[] NOT NULL DEFAULT '{}';
  ALTER TABLE pictures ADD campaign_use text;
  ALTER TABLE discord_webhooks
    DROP CONSTRAINT discord_webhooks_pkey,
    ADD id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    ADD UNIQUE (game_session_id);`;

/** The rows of these tables now belong to a session or to a campaign. */
const SHARED_TABLES = [
  'waitlist_entries',
  'messages',
  'invitation_links',
  'pictures',
  'discord_webhooks',
];

const CAMPAIGN_KEYS = `
  ALTER TABLE waitlist_entries ADD UNIQUE (campaign_id, player_id);
  ALTER TABLE discord_webhooks ADD UNIQUE (campaign_id);
  CREATE INDEX ON messages (campaign_id, created_at, id);
  CREATE INDEX ON invitation_links (campaign_id);
  CREATE INDEX ON pictures (campaign_id);`;

const IS_UNFINISHED = "game.status NOT IN ('COMPLETED', 'CANCELLED')";

const EARLIER_ROLES = `
  SELECT id, game_master_id, 'GAME_MASTER'::text FROM game_sessions WHERE game_master_id IS NOT NULL
  UNION ALL
  SELECT game_session_id, player_id, 'PLAYER'::text FROM seats WHERE player_id IS NOT NULL
  UNION ALL
  SELECT id, next_game_master_id, 'NEXT_GAME_MASTER'::text FROM game_sessions
  WHERE next_game_master_id IS NOT NULL
  UNION ALL
  SELECT game_session_id, user_id, 'INVITED'::text FROM guests WHERE admission = 'INVITED'`;

// With security_invoker, a database role that may not read the tables cannot read the views.
const VIEWS = `
  CREATE VIEW shared_sessions WITH (security_invoker) AS
    SELECT game.id, game.campaign_id, game.status, game.requires_approval, game.game_master_id,
      campaigns.is_public AND NOT game.is_public AS is_for_members_only
    FROM game_sessions game JOIN campaigns ON campaigns.id = game.campaign_id
    WHERE sharing = 'SHARED' OR (sharing = 'USUAL' AND (game.is_public OR NOT campaigns.is_public));

  CREATE VIEW session_exclusions WITH (security_invoker) AS
    SELECT game_session_id, user_id FROM guests WHERE admission = 'BARRED'
    UNION ALL
    SELECT game_session_id, user_id FROM removals;

  CREATE VIEW session_waitlists WITH (security_invoker) AS
    SELECT game_session_id AS listed_in_id, * FROM waitlist_entries WHERE game_session_id IS NOT NULL
    UNION ALL
    SELECT game.id, entry.* FROM waitlist_entries entry JOIN shared_sessions game USING (campaign_id)
    WHERE ${IS_UNFINISHED} AND game.id <> ALL(entry.passed_session_ids)
      AND CASE WHEN game.requires_approval THEN entry.was_request ELSE entry.is_approved END
      AND EXISTS (
        SELECT FROM campaign_members WHERE campaign_id = game.campaign_id
          AND user_id = game.game_master_id AND standing IN ('HOST', 'CO_HOST')
      )
      AND (NOT game.is_for_members_only OR EXISTS (
        SELECT FROM campaign_members
        WHERE campaign_id = game.campaign_id AND user_id = entry.player_id AND standing = 'MEMBER'
        UNION ALL SELECT FROM guests WHERE game_session_id = game.id AND user_id = entry.player_id
      ))
      AND NOT EXISTS (
        SELECT FROM (
          SELECT game_session_id, user_id FROM session_exclusions
          UNION ALL SELECT game_session_id, player_id FROM seats
          UNION ALL SELECT game_session_id, user_id FROM seat_holds
          UNION ALL SELECT game_session_id, player_id FROM waitlist_entries
          UNION ALL SELECT id, game_master_id FROM game_sessions
        ) AS placed WHERE placed.game_session_id = game.id AND placed.user_id = entry.player_id
        OFFSET 0
      );

  CREATE OR REPLACE VIEW session_roles (game_session_id, user_id, role) WITH (security_invoker) AS
    ${EARLIER_ROLES}
    UNION ALL
    SELECT listed_in_id, player_id, 'WAITING'::text FROM session_waitlists
    UNION ALL
    SELECT game_session_id, user_id, 'INVITED'::text FROM seat_holds
    UNION ALL
    SELECT game.id, other.user_id, 'CO_HOST'::text FROM game_sessions game
    JOIN campaign_members own ON own.campaign_id = game.campaign_id AND own.user_id = game.game_master_id
    JOIN campaign_members other ON other.campaign_id = game.campaign_id AND other.user_id <> game.game_master_id
    WHERE sharing <> 'WITHHELD' AND own.standing IN ('HOST', 'CO_HOST') AND other.standing IN ('HOST', 'CO_HOST')
    UNION ALL
    SELECT game.id, member.user_id, 'CAMPAIGN_MEMBER'::text
    FROM shared_sessions game JOIN campaign_members member USING (campaign_id)
    WHERE standing IN ('HOST', 'CO_HOST', 'MEMBER') AND NOT EXISTS (
      SELECT FROM session_exclusions WHERE game_session_id = game.id AND user_id = member.user_id OFFSET 0
    );`;

export class Campaigns1798693206000 implements MigrationInterface {
  readonly name = 'Campaigns1798693206000';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(TABLES);
    for (const table of SHARED_TABLES) {
      await runner.query(`ALTER TABLE ${table}
        ALTER game_session_id DROP NOT NULL,
        ADD campaign_id uuid REFERENCES campaigns ON DELETE CASCADE,
        ADD CONSTRAINT ${table}_owner_check CHECK (num_nonnulls(game_session_id, campaign_id) = 1)`);
    }
    await runner.query(CAMPAIGN_KEYS);
    await runner.query(VIEWS);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE OR REPLACE VIEW session_roles (game_session_id, user_id, role) WITH (security_invoker) AS
        ${EARLIER_ROLES}
        UNION ALL SELECT game_session_id, player_id, 'WAITING'::text FROM waitlist_entries;
      DROP VIEW session_waitlists, session_exclusions, shared_sessions;
    `);
    for (const table of SHARED_TABLES) {
      await runner.query(`
        DELETE FROM ${table} WHERE campaign_id IS NOT NULL;
        ALTER TABLE ${table} DROP campaign_id, ALTER game_session_id SET NOT NULL;
      `);
    }
    await runner.query(`
      UPDATE game_sessions SET seats_taken = (SELECT count(*) FROM seats WHERE game_session_id = game_sessions.id)
      WHERE id IN (SELECT game_session_id FROM seat_holds);
      ALTER TABLE discord_webhooks
        DROP id, DROP CONSTRAINT discord_webhooks_game_session_id_key, ADD PRIMARY KEY (game_session_id);
      ALTER TABLE pictures DROP campaign_use;
      ALTER TABLE waitlist_entries DROP was_request, DROP passed_session_ids;
      ALTER TABLE game_sessions DROP campaign_id, DROP sharing;
      DROP TABLE seat_holds, campaign_members, campaigns;
    `);
  }
}
