import { Any, type EntityManager } from 'typeorm';
import { isFinished } from '../../../../rules/game-sessions';
import type { SignedInContext } from '../../platform/context';
import { GameSessionEntity } from './game-session.entity';
import { announce } from './happenings';
import { auditing } from './interventions';
import { lockReached } from './manage-session';
import { rosterChanges } from './roster/roster-changes';
import type { SeatedSession } from './seated-session';
import type { Reach } from './series/following';

export function deleteGameSession(context: SignedInContext, reach: Reach): Promise<string> {
  return context.db.transaction(async (transaction) => {
    await deleteSessions(
      context,
      transaction,
      await lockReached(transaction, context, reach, 'id'),
    );
    return reach.id;
  });
}

/** Deletes these locked sessions, and gives how many that was. */
export async function deleteSessions(
  context: SignedInContext,
  transaction: EntityManager,
  sessions: SeatedSession[],
): Promise<number> {
  // To its players, deleting a session that they still expect is cancelling it.
  const expected = sessions.filter(({ status }) => !isFinished(status));
  await announce(
    context,
    transaction,
    expected.map((session) => ({ kind: 'CANCELLED', session })),
  );

  const ids = sessions.map(({ id }) => id);
  await auditing(context, transaction, sessions, () =>
    transaction.delete(GameSessionEntity, { id: Any(ids) }),
  );
  await rosterChanges.publishAll(
    transaction,
    ids.map((gameSessionId) => ({ gameSessionId, kind: 'DELETED' })),
  );
  return sessions.length;
}
