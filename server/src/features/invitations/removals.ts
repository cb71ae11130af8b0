// A link that was made before someone's removal no longer admits them.
import { Any, type EntityManager } from 'typeorm';
import { listLoader } from '../../platform/loaders';
import { RemovalEntity } from '../game-sessions/records/removal.entity';
import type { SessionWithRoster } from '../game-sessions/records/session-with-roster';
import type { InvitationLinkEntity } from './invitation-link.entity';

/**
 * Checks whether the user was removed from the link's session or series after the link was made.
 * Without `userId`, it checks whether anyone was.
 */
export async function predatesRemoval(
  manager: EntityManager,
  link: InvitationLinkEntity,
  session: SessionWithRoster,
  userId?: string,
): Promise<boolean> {
  const removals = await manager.query<unknown[]>(
    `SELECT 1 FROM removals JOIN game_sessions game ON game.id = removals.game_session_id
     WHERE (game.id = $1 OR game.series_id = $2) AND removals.removed_at >= $3
       AND ($4::uuid IS NULL OR removals.user_id = $4)
     LIMIT 1`,
    [session.id, session.seriesId, link.createdAt, userId ?? null],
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
