import type { EntityManager } from 'typeorm';
import { isFinished } from '../../../../../rules/game-sessions';
import type { SignedInContext } from '../../../platform/context';
import { deleteSessions } from '../../game-sessions/delete-game-session';
import { cancelSessions } from '../../game-sessions/edit-sessions';
import { IS_AT_THE_DOOR, IS_MEMBER } from '../../game-sessions/game-session.policy';
import { publishUpdates } from '../../game-sessions/roster/roster-changes';
import { vacate } from '../../game-sessions/roster/seats';
import type { SeatedSession } from '../../game-sessions/seated-session';
import { lockInBatches } from '../../game-sessions/session-batches';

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
  const isInvolved = `${IS_MEMBER} OR ${IS_AT_THE_DOOR}`;
  const parameters = { viewerId: context.viewer.id };
  for await (const sessions of lockInBatches(transaction, isInvolved, parameters)) {
    await withdrawFrom(context, transaction, sessions);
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
