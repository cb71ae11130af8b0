import type { EntityManager } from 'typeorm';
import { isFinished } from '../../../../rules/game-sessions';
import { isSeated } from '../../../../rules/seating';
import { GameSessionEntity } from './game-session.entity';
import { IS_MEMBER } from './game-session.policy';
import { lockSessions } from './lock-game-session';
import { rosterChanges } from './roster-changes';
import type { SeatedSession } from './seated-session';
import { freeSeat } from './seats';

/** The ids of the sessions that a user runs or has a seat in. */
export async function sessionIdsOf(manager: EntityManager, userId: string): Promise<string[]> {
  const rows = await manager
    .createQueryBuilder(GameSessionEntity, 'game')
    .select('game.id', 'id')
    .where(IS_MEMBER, { viewerId: userId })
    .getRawMany<{ id: string }>();
  return rows.map(({ id }) => id);
}

/** What becomes of a session when its game master's account goes. */
export function fateWithoutGameMaster(session: SeatedSession): 'deleted' | 'cancelled' | 'kept' {
  if (!session.seats.some(({ playerId }) => playerId)) return 'deleted';
  return isFinished(session.status) ? 'kept' : 'cancelled';
}

/** Takes an account that is about to be deleted out of all its sessions. */
export async function withdrawUser(transaction: EntityManager, userId: string): Promise<void> {
  for (const session of await lockSessions(transaction, await sessionIdsOf(transaction, userId))) {
    if (session.gameMasterId === userId) {
      await abandon(transaction, session);
    } else if (isSeated(session, userId) && !isFinished(session.status)) {
      await freeSeat(transaction, session, { playerId: userId, kind: 'LEFT' });
    }
  }
}

async function abandon(transaction: EntityManager, session: SeatedSession): Promise<void> {
  const { id, version } = session;
  const fate = fateWithoutGameMaster(session);
  if (fate === 'deleted') await transaction.delete(GameSessionEntity, id);
  if (fate === 'cancelled') {
    await transaction.update(GameSessionEntity, id, {
      status: 'CANCELLED',
      version: version + 1,
      updatedAt: new Date(),
    });
  }
  await rosterChanges.publish(transaction, {
    gameSessionId: id,
    kind: fate === 'deleted' ? 'DELETED' : 'UPDATED',
  });
}
