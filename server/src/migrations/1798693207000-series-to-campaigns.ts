import type { MigrationInterface, QueryRunner } from 'typeorm';

const IS_UNFINISHED = "game.status NOT IN ('COMPLETED', 'CANCELLED')";

/** Each host that a series has had gets a campaign. Strangers can read its name if it is public. */
const MAKE_CAMPAIGNS = `
  CREATE TEMPORARY TABLE runs AS
    SELECT gen_random_uuid() AS id, series_id, game_master_id, min(created_at) AS created_at,
      (array_agg(title ORDER BY is_public DESC, scheduled_at))[1] AS name,
      bool_or((place_in_series ->> 'carriesParty')::boolean) AS is_fixed,
      bool_or(is_public AND ${IS_UNFINISHED}) AS is_public,
      bool_or(${IS_UNFINISHED}) AS is_going_on
    FROM game_sessions game WHERE series_id IS NOT NULL AND game_master_id IS NOT NULL
    GROUP BY series_id, game_master_id;

  INSERT INTO campaigns (id, name, seating, is_public, created_at)
    SELECT id, name, CASE WHEN is_fixed THEN 'FIXED_PARTY' ELSE 'OPEN_TABLE' END, is_public, created_at FROM runs;
  INSERT INTO campaign_members (campaign_id, user_id, standing, joined_at)
    SELECT id, game_master_id, 'HOST', created_at FROM runs;
  UPDATE game_sessions game
    SET campaign_id = runs.id, sharing = CASE WHEN ${IS_UNFINISHED} THEN 'USUAL' ELSE 'WITHHELD' END
    FROM runs WHERE runs.series_id = game.series_id AND runs.game_master_id = game.game_master_id;`;

/**
 * The members are those with a seat or an invitation in what is left of the series, or with a seat
 * in any of it if nothing is. A fixed party is whoever sits in its last session.
 */
const ADD_MEMBERS = `
  CREATE TEMPORARY TABLE counted AS
    SELECT game.id, campaign_id, scheduled_at, requires_approval, is_fixed,
      row_number() OVER (PARTITION BY campaign_id ORDER BY scheduled_at DESC) = 1 AS is_last
    FROM game_sessions game JOIN runs ON runs.id = campaign_id WHERE ${IS_UNFINISHED} OR NOT is_going_on;

  INSERT INTO campaign_members (campaign_id, user_id, standing, character_id, is_approved, joined_at)
    SELECT campaign_id, player_id, 'MEMBER',
      (array_agg(character_id ORDER BY scheduled_at DESC) FILTER (WHERE is_last OR NOT is_fixed))[1],
      bool_or(requires_approval), min(joined_at)
    FROM seats JOIN counted ON counted.id = game_session_id WHERE player_id IS NOT NULL
    GROUP BY campaign_id, player_id
    ON CONFLICT DO NOTHING;
  INSERT INTO campaign_members (campaign_id, user_id, standing)
    SELECT campaign_id, user_id, CASE admission WHEN 'INVITED' THEN 'MEMBER' ELSE 'BARRED' END
    FROM guests JOIN counted ON counted.id = game_session_id JOIN runs ON runs.id = campaign_id
    WHERE is_last AND is_going_on AND (admission = 'INVITED' OR NOT EXISTS (
      SELECT FROM counted other WHERE other.campaign_id = counted.campaign_id AND NOT EXISTS (
        SELECT FROM guests bars
        WHERE bars.game_session_id = other.id AND bars.user_id = guests.user_id AND bars.admission = 'BARRED'
      )
    ))
    ON CONFLICT DO NOTHING;`;

/** A private session is closed to the members unless every one of them could already see it. */
const KEEP_AUDIENCES = `
  UPDATE game_sessions game SET sharing = 'HOSTS_ONLY'
  WHERE sharing = 'USUAL' AND NOT is_public AND EXISTS (
    SELECT FROM session_roles gained
    WHERE gained.game_session_id = game.id AND gained.role = 'CAMPAIGN_MEMBER' AND NOT EXISTS (
      SELECT FROM session_roles had
      WHERE had.game_session_id = game.id AND had.user_id = gained.user_id AND had.role <> 'CAMPAIGN_MEMBER'
    )
  ) AND campaign_id IS NOT NULL;`;

/**
 * Whoever waits for a fixed party joins one line, in order of the first date that they waited for.
 * Someone keeps their entries as they were if that line would change what they wait for: if it
 * would show them a private session, or leave out one that they wait for.
 */
const MERGE_WAITLISTS = `
  CREATE TEMPORARY TABLE lines AS
    SELECT DISTINCT ON (game.campaign_id, player_id) entry.id, game.campaign_id, player_id, game.requires_approval,
      row_number() OVER (PARTITION BY game.campaign_id ORDER BY counted.scheduled_at, rank) AS rank
    FROM waitlist_entries entry JOIN shared_sessions game ON game.id = game_session_id
    JOIN counted ON counted.id = game.id
    WHERE is_fixed AND ${IS_UNFINISHED} AND NOT EXISTS (
      SELECT FROM campaign_members
      WHERE campaign_id = game.campaign_id AND user_id = player_id AND character_id IS NOT NULL
    ) AND NOT EXISTS (
      SELECT FROM shared_sessions shared JOIN game_sessions other USING (id)
      WHERE shared.campaign_id = game.campaign_id AND (
        other.requires_approval <> game.requires_approval OR NOT other.is_public AND NOT EXISTS (
          SELECT FROM session_roles WHERE game_session_id = other.id AND user_id = player_id
        )
      )
    )
    ORDER BY game.campaign_id, player_id, counted.scheduled_at;

  UPDATE waitlist_entries entry SET rank = ordered.rank FROM (
    SELECT entry.id, row_number() OVER (PARTITION BY counted.campaign_id ORDER BY scheduled_at, rank) AS rank
    FROM waitlist_entries entry JOIN counted ON counted.id = game_session_id WHERE is_fixed
  ) AS ordered WHERE ordered.id = entry.id;
  UPDATE waitlist_entries entry
    SET game_session_id = NULL, campaign_id = lines.campaign_id, was_request = lines.requires_approval
    FROM lines WHERE lines.id = entry.id;
  DELETE FROM waitlist_entries entry USING waitlist_entries merged, shared_sessions game
    WHERE game.id = entry.game_session_id AND merged.campaign_id = game.campaign_id
      AND merged.player_id = entry.player_id AND merged.is_approved = entry.is_approved;`;

/** One webhook serves the campaign if all its open dates post to the same. Otherwise each keeps its own. */
const MOVE_WEBHOOKS = `
  INSERT INTO discord_webhooks (campaign_id, url, is_broken, refusal)
    SELECT game.campaign_id, min(url), bool_or(is_broken), min(refusal)
    FROM shared_sessions game LEFT JOIN discord_webhooks ON game_session_id = game.id
    GROUP BY game.campaign_id HAVING count(DISTINCT url) = 1 AND count(url) = count(*);
  DELETE FROM discord_webhooks WHERE game_session_id IN (
    SELECT game.id FROM shared_sessions game JOIN discord_webhooks USING (campaign_id)
  );`;

export class SeriesToCampaigns1798693207000 implements MigrationInterface {
  readonly name = 'SeriesToCampaigns1798693207000';

  async up(runner: QueryRunner): Promise<void> {
    for (const step of [
      MAKE_CAMPAIGNS,
      ADD_MEMBERS,
      KEEP_AUDIENCES,
      MERGE_WAITLISTS,
      MOVE_WEBHOOKS,
    ])
      await runner.query(step);
    await runner.query('DROP TABLE runs, counted, lines');
  }

  /** A campaign's line and webhook go back to its sessions, so that the step before can drop it. */
  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      UPDATE waitlist_entries entry SET campaign_id = NULL, game_session_id = soonest.id FROM (
        SELECT DISTINCT ON (listed.id) listed.id AS entry_id, game.id
        FROM session_waitlists listed JOIN game_sessions game ON game.id = listed_in_id
        WHERE listed.campaign_id IS NOT NULL ORDER BY listed.id, scheduled_at
      ) AS soonest WHERE entry_id = entry.id;
      INSERT INTO discord_webhooks (game_session_id, url, is_broken, refusal)
        SELECT game.id, url, is_broken, refusal FROM shared_sessions game JOIN discord_webhooks USING (campaign_id)
        ON CONFLICT DO NOTHING;
      DELETE FROM campaigns;
    `);
  }
}
