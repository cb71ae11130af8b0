import type { EntityManager } from 'typeorm';
import { isFinished } from '../../../../../rules/game-sessions';
import type { SignedInContext } from '../../../platform/context';
import { deleteSessions } from '../../game-sessions/delete-game-session';
import { cancelSessions } from '../../game-sessions/edit-sessions';
import { GameSessionEntity } from '../../game-sessions/game-session.entity';
import { IS_AT_THE_DOOR, IS_MEMBER } from '../../game-sessions/game-session.policy';
import { lockSessionRows } from '../../game-sessions/lock-game-session';
import { publishUpdates } from '../../game-sessions/roster/roster-changes';
import { vacate } from '../../game-sessions/roster/seats';
import { readSeatedSessions, type SeatedSession } from '../../game-sessions/seated-session';

const BATCH_SIZE = 100;

/**
 * The ids of the sessions that a user runs, has a seat in, waits for or is invited to, in batches
 * that fit in memory. A series stays in one batch, so that its players are told once.
 */
async function sessionBatchesOf(manager: EntityManager, userId: string): Promise<string[][]> {
  const groups = await manager
    .createQueryBuilder(GameSessionEntity, 'game')
    .select('array_agg(CAST(game.id AS text))', 'ids')
    .where(`${IS_MEMBER} OR ${IS_AT_THE_DOOR}`, { viewerId: userId })
    .groupBy('coalesce(game.series_id, game.id)')
    .getRawMany<{ ids: string[] }>();

  const batches: string[][] = [];
  for (const { ids } of groups) {
    const last = batches.at(-1);
    if (last && last.length < BATCH_SIZE) last.push(...ids);
    else batches.push(ids);
  }
  return batches;
}

/** What becomes of a session when its game master's account goes. */
function fateWithoutGameMaster(session: SeatedSession): 'deleted' | 'cancelled' | 'kept' {
  if (!session.seats.some(({ playerId }) => playerId)) return 'deleted';
  return isFinished(session.status) ? 'kept' : 'cancelled';
}

/** Takes the viewer's account, which is about to be deleted, out of all its sessions. */
export async function withdrawFromSessions(
  context: SignedInContext,
  transaction: EntityManager,
): Promise<void> {
  const userId = context.viewer.id;
  await lockSessionRows(transaction, (await sessionBatchesOf(transaction, userId)).flat());
  // Looked up again: they may have been carried over into more while we waited for the locks.
  for (const ids of await sessionBatchesOf(transaction, userId)) {
    await withdrawFrom(context, transaction, await readSeatedSessions(transaction, ids));
  }
}

async function withdrawFrom(
  context: SignedInContext,
  transaction: EntityManager,
  sessions: SeatedSession[],
): Promise<void> {
  const playerId = context.viewer.id;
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
}
