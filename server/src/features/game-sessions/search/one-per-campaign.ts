import { DURATION_LIMITS } from '../../../../../rules/game-sessions';
import type { SessionConditions } from './filter-conditions';

/** The second line follows from the third, and lets PostgreSQL use an index on starts. */
export const IS_AHEAD = `game.status <> ALL(:finished)
  AND game.scheduled_at > now() - interval '${DURATION_LIMITS.max} minutes'
  AND game.scheduled_at + game.duration_minutes * interval '1 minute' > now()`;

/** This hides the view behind the viewer's own rows of it, which PostgreSQL then plans only once. */
const VIEWERS_ROLES =
  'WITH session_roles AS MATERIALIZED (SELECT * FROM session_roles WHERE user_id = :viewerId)';

// The inner queries take the alias `game` too, so that the same conditions apply to the other sessions.

/** This looks at each listed session's campaign, which suits a page out of the whole site. */
function isFirstOfItsCampaign(matches: string): string {
  const firstOfCampaign = (condition: string, direction: string): string => `(
    SELECT game.id FROM game_sessions game
    WHERE game.campaign_id = own.campaign_id AND ${condition} AND ${matches}
    ORDER BY game.scheduled_at ${direction}, game.id LIMIT 1
  )`;
  return `game.id = (
    SELECT coalesce(
      ${firstOfCampaign(IS_AHEAD, 'ASC')}, ${firstOfCampaign('true', 'DESC')}
    ) FROM (SELECT game.campaign_id) AS own
  )`;
}

/** This looks at all the matches once, which suits one person's sessions. */
function isAmongFirstOfCampaigns(matches: string): string {
  return `game.id IN (
    SELECT DISTINCT ON (game.campaign_id) game.id FROM game_sessions game WHERE ${matches}
    ORDER BY game.campaign_id, CASE WHEN ${IS_AHEAD} THEN game.scheduled_at END,
      game.scheduled_at DESC, game.id
  )`;
}

/** Keeps one matching session of each campaign: its next, or its last if none is ahead. */
export function withOnePerCampaign(
  conditions: SessionConditions,
  areFew: boolean,
): SessionConditions {
  const { allOf, anyOf } = conditions;
  const matches = [...allOf, `(${anyOf.join(' OR ') || 'true'})`].join(' AND ');
  const isFirst = areFew ? isAmongFirstOfCampaigns(matches) : isFirstOfItsCampaign(matches);
  return {
    ...conditions,
    prefix: areFew ? '' : VIEWERS_ROLES,
    allOf: [...allOf, `(game.campaign_id IS NULL OR ${isFirst})`],
  };
}
