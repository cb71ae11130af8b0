// A link that was made before someone's removal no longer admits them.
import { Any, type EntityManager } from 'typeorm';
import { listLoader } from '../../platform/loaders';
import { RemovalEntity } from '../game-sessions/records/removal.entity';
import type { InvitationLinkEntity } from './invitation-link.entity';

/**
 * Checks whether the user was removed from the link's session, series or campaign after the link was
 * made. Without `userId`, it checks whether anyone was.
 */
export async function predatesRemoval(
  manager: EntityManager,
  { gameSessionId, campaignId, createdAt }: InvitationLinkEntity,
  userId?: string,
): Promise<boolean> {
  const removals = await manager.query<unknown[]>(
    `WITH own AS (SELECT series_id, campaign_id FROM game_sessions WHERE id = $1)
     SELECT 1 FROM (
       SELECT user_id, removed_at FROM removals JOIN game_sessions game ON game.id = game_session_id
       WHERE game.id = $1 OR game.series_id = (SELECT series_id FROM own)
         OR game.campaign_id = (SELECT campaign_id FROM own)
       UNION ALL
       SELECT user_id, removed_at FROM campaign_members
       WHERE campaign_id = coalesce($2, (SELECT campaign_id FROM own))
     ) AS removed WHERE removed_at >= $3 AND ($4::uuid IS NULL OR user_id = $4) LIMIT 1`,
    [gameSessionId, campaignId, createdAt, userId ?? null],
  );
  return removals.length > 0;
}

/** Loads a session's removals, the latest first. */
export const loadRemovals = listLoader(
  (manager, ids) =>
    manager.find(RemovalEntity, {
      where: { gameSessionId: Any(ids) },
      order: { removedAt: 'DESC' },
    }),
  (removal) => removal.gameSessionId,
);
