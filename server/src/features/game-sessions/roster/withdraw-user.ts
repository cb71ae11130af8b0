import type { EntityManager } from 'typeorm';
import { isFinished } from '../../../../../rules/game-sessions';
import type { SignedInContext } from '../../../platform/context';
import { deleteSessions } from '../delete-game-session';
import { cancelSessions } from '../edit-sessions';
import { GameSessionEntity } from '../game-session.entity';
import { IS_AT_THE_DOOR, IS_MEMBER } from '../game-session.policy';
import { lockSessions } from '../lock-game-session';
import { readSeatedSessions, type SeatedSession } from '../seated-session';
import { publishUpdates } from './roster-changes';
import { SeatEntity } from './seat.entity';
import { vacate } from './seats';

/** The ids of the sessions that a user runs, has a seat in, waits for or is invited to. */
export async function sessionIdsOf(manager: EntityManager, userId: string): Promise<string[]> {
  const rows = await manager
    .createQueryBuilder(GameSessionEntity, 'game')
    .select('game.id', 'id')
    .where(`${IS_MEMBER} OR ${IS_AT_THE_DOOR}`, { viewerId: userId })
    .getRawMany<{ id: string }>();
  return rows.map(({ id }) => id);
}

/** What becomes of a session when its game master's account goes. */
export function fateWithoutGameMaster(session: SeatedSession): 'deleted' | 'cancelled' | 'kept' {
  if (!session.seats.some(({ playerId }) => playerId)) return 'deleted';
  return isFinished(session.status) ? 'kept' : 'cancelled';
}

/** Takes the viewer's account, which is about to be deleted, out of all its sessions. */
export async function withdrawUser(
  context: SignedInContext,
  transaction: EntityManager,
): Promise<void> {
  const playerId = context.viewer.id;
  await lockSessions(transaction, await sessionIdsOf(transaction, playerId));
  // Looked up again: they may have been carried over into more while we waited for the locks.
  const sessions = await readSeatedSessions(transaction, await sessionIdsOf(transaction, playerId));
  const hosted = sessions.filter(({ gameMasterId }) => gameMasterId === playerId);
  const withFate = (fate: string): SeatedSession[] =>
    hosted.filter((session) => fateWithoutGameMaster(session) === fate);

  await deleteSessions(context, transaction, withFate('deleted'));
  await cancelSessions(context, transaction, withFate('cancelled'));
  await publishUpdates(transaction, withFate('kept'));
  const joined = sessions.filter(
    (session) => !hosted.includes(session) && !isFinished(session.status),
  );
  await vacate(context, transaction, joined, { playerId, how: 'LEFT' });
  // Their seats in finished sessions stay, but not what they said in confidence.
  await transaction.update(SeatEntity, { playerId }, { avoidedTopics: [] });
}
