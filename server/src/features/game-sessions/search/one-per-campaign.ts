import { DURATION_LIMITS } from '../../../../../rules/game-sessions';
import type { SessionConditions } from './filter-conditions';

/** The second line follows from the third, and lets PostgreSQL use an index on starts. */
export const IS_AHEAD = `game.status <> ALL(:finished)
  AND game.scheduled_at > now() - interval '${DURATION_LIMITS.max} minutes'
  AND game.scheduled_at + game.duration_minutes * interval '1 minute' > now()`;

/**
 * Keeps one matching session of each campaign: its next, or its last if none is ahead. The inner
 * queries take the alias `game` too, so that the same conditions apply to the other sessions.
 */
export function withOnePerCampaign(conditions: SessionConditions): SessionConditions {
  const { allOf, anyOf } = conditions;
  const matches = [...allOf, `(${anyOf.join(' OR ') || 'true'})`].join(' AND ');
  const firstOfCampaign = (condition: string, direction: string): string => `(
    SELECT game.id FROM game_sessions game
    WHERE game.campaign_id = own.campaign_id AND ${condition} AND ${matches}
    ORDER BY game.scheduled_at ${direction}, game.id LIMIT 1
  )`;
  const isShown = `(game.campaign_id IS NULL OR game.id = (
    SELECT coalesce(
      ${firstOfCampaign(IS_AHEAD, 'ASC')}, ${firstOfCampaign('true', 'DESC')}
    ) FROM (SELECT game.campaign_id) AS own
  ))`;
  return { ...conditions, allOf: [...allOf, isShown] };
}
