import { Any, type EntityManager } from 'typeorm';
import type { SignedInContext } from '../../platform/context';
import { GameSessionEntity } from './game-session.entity';
import { describeSession, reportInterventions } from './interventions';
import { lockEditableSession } from './lock-game-session';
import { rosterChanges } from './roster-changes';
import type { SeatedSession } from './seated-session';

export function deleteGameSession(context: SignedInContext, id: string): Promise<string> {
  return context.db.transaction(async (transaction) => {
    const session = await lockEditableSession(transaction, context.viewer, { id, field: 'id' });
    await deleteSessions(context, transaction, [session]);
    return id;
  });
}

/** Deletes these locked sessions, and gives how many that was. */
export async function deleteSessions(
  context: SignedInContext,
  transaction: EntityManager,
  sessions: SeatedSession[],
): Promise<number> {
  const ids = sessions.map(({ id }) => id);
  await transaction.delete(GameSessionEntity, { id: Any(ids) });
  await rosterChanges.publishAll(
    transaction,
    ids.map((gameSessionId) => ({ gameSessionId, kind: 'DELETED' })),
  );
  await reportInterventions(
    context,
    transaction,
    sessions.map((session) => ({ session, before: describeSession(session), after: null })),
  );
  return sessions.length;
}
