import type { EntityManager } from 'typeorm';
import type { SignedInContext } from '../../../platform/context';
import { lockSession } from '../../game-sessions/access/lock-game-session';
import { tableChanges } from '../table-changes';
import { PresenceEntity } from './presence.entity';

/** Browsers slow a background tab's timers to once a minute, so this must be longer than that. */
const IS_RECENT = "seen_at > now() - interval '90 seconds'";

export async function readPresentIds(
  manager: EntityManager,
  gameSessionId: string,
): Promise<string[]> {
  const rows = await manager
    .createQueryBuilder(PresenceEntity, 'presence')
    .where({ gameSessionId })
    .andWhere(IS_RECENT)
    .getMany();
  return rows.map(({ userId }) => userId);
}

/** Each call also deletes the presences that have expired, so no timer is needed for that. */
export function setPresence(
  { db, viewer }: SignedInContext,
  gameSessionId: string,
  isHere: boolean,
): Promise<void> {
  return db.transaction(async (transaction) => {
    await lockSession(transaction, viewer, {
      id: gameSessionId,
      capability: 'play',
      purpose: 'play',
    });
    const own = { gameSessionId, userId: viewer.id };
    const expired = await transaction
      .createQueryBuilder()
      .delete()
      .from(PresenceEntity)
      .where({ gameSessionId })
      .andWhere(`NOT ${IS_RECENT}`)
      .execute();
    const wasHere = Boolean((await transaction.delete(PresenceEntity, own)).affected);
    if (isHere) await transaction.insert(PresenceEntity, own);
    if (expired.affected || wasHere !== isHere)
      await tableChanges.publish(transaction, { gameSessionId });
  });
}
