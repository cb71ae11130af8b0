import type { EntityManager } from 'typeorm';
import { roleIn, SESSION_ROLES } from '../../../../../rules/access/session-roles';
import { isFinished } from '../../../../../rules/game-sessions';
import type { SignedInContext } from '../../../platform/context';
import { DomainEvent } from '../../../platform/events/domain-events';
import { viewerHasRole } from '../access/role-conditions';
import { lockInBatches } from '../access/session-batches';
import { deleteSessions } from '../editing/delete-game-session';
import { cancelSessions } from '../editing/edit-sessions';
import { publishSessionUpdates } from '../records/roster-changes';
import type { SessionWithRoster } from '../records/session-with-roster';
import { removeFromRoster } from '../roster/seats';

/** Comes before any session is touched, so that a campaign's co-host can inherit its sessions. */
export const accountWithdrawing = new DomainEvent<SignedInContext>('accountWithdrawing');

/** Decides what happens to a session when its game master's account is deleted. */
function fateWithoutGameMaster(session: SessionWithRoster): 'deleted' | 'cancelled' | 'kept' {
  if (!session.seats.some(({ playerId }) => playerId)) return 'deleted';
  return isFinished(session.status) ? 'kept' : 'cancelled';
}

/** Takes the viewer's account, which is about to be deleted, out of all its sessions. */
export async function withdrawFromSessions(
  context: SignedInContext,
  transaction: EntityManager,
): Promise<void> {
  await context.domainEvents.emit(transaction, accountWithdrawing, context);
  const isInvolved = viewerHasRole(SESSION_ROLES);
  const parameters = { viewerId: context.viewer.id };
  for await (const sessions of lockInBatches(transaction, isInvolved, parameters)) {
    await withdrawFrom(context, transaction, sessions);
  }
}

async function withdrawFrom(
  context: SignedInContext,
  transaction: EntityManager,
  sessions: SessionWithRoster[],
): Promise<void> {
  const playerId = context.viewer.id;
  const hosted = sessions.filter((session) => roleIn(session, context.viewer) === 'GAME_MASTER');
  const withFate = (fate: string): SessionWithRoster[] =>
    hosted.filter((session) => fateWithoutGameMaster(session) === fate);
  await deleteSessions(context, transaction, withFate('deleted'));
  await cancelSessions(context, transaction, withFate('cancelled'));
  await publishSessionUpdates(transaction, withFate('kept'));

  const joined = sessions.filter(
    (session) => !hosted.includes(session) && !isFinished(session.status),
  );
  await removeFromRoster(context, transaction, joined, { playerId, how: 'LEFT' });
}
