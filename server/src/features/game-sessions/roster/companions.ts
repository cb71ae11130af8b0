import { Any, type EntityManager } from 'typeorm';
import { invalid } from '../../../platform/refusal';
import { UserEntity } from '../../accounts/user.entity';

export const MAX_COMPANIONS = 100;

/** Those who have shared a session with this user that has begun, the most recent first. */
async function companionIdsOf(manager: EntityManager, userId: string): Promise<string[]> {
  const rows = await manager.query<{ id: string }[]>(
    `SELECT member.id FROM game_sessions game
     CROSS JOIN LATERAL (
       SELECT game.game_master_id AS id UNION SELECT player_id FROM seats WHERE game_session_id = game.id
     ) AS member
     WHERE game.id IN (
         SELECT id FROM game_sessions WHERE game_master_id = $1
         UNION ALL SELECT game_session_id FROM seats WHERE player_id = $1
       )
       AND member.id <> $1 AND game.status <> 'CANCELLED'
       AND (game.scheduled_at <= now() OR game.status IN ('ACTIVE', 'COMPLETED'))
     GROUP BY member.id ORDER BY max(game.scheduled_at) DESC LIMIT ${MAX_COMPANIONS}`,
    [userId],
  );
  return rows.map(({ id }) => id);
}

export async function readCompanions(
  manager: EntityManager,
  userId: string,
): Promise<UserEntity[]> {
  const users = await manager.findBy(UserEntity, {
    id: Any(await companionIdsOf(manager, userId)),
  });
  return users.sort((a, b) => a.displayName.localeCompare(b.displayName, 'en'));
}

export async function assertCompanion(
  manager: EntityManager,
  userId: string,
  otherId: string,
): Promise<void> {
  if (!(await companionIdsOf(manager, userId)).includes(otherId))
    throw invalid('userId', 'notCompanion');
}
