import type { SignedInContext } from '../../platform/context';
import { Refusal } from '../../platform/refusal';
import { whyNotLeave } from './game-session.policy';
import { describeSession, reportInterventions } from './interventions';
import { lockEditableSession } from './lock-game-session';
import type { SeatedSession } from './seated-session';
import { freeSeat } from './seats';

export function removePlayer(
  context: SignedInContext,
  gameSessionId: string,
  playerId: string,
): Promise<SeatedSession> {
  return context.db.transaction(async (transaction) => {
    const session = await lockEditableSession(transaction, context.viewer, {
      id: gameSessionId,
      field: 'gameSessionId',
    });
    const problem = whyNotLeave(session, playerId);
    if (problem) throw new Refusal({ ...problem, field: 'playerId' });

    const before = describeSession(session);
    await freeSeat(transaction, session, { playerId, kind: 'REMOVED' });
    await reportInterventions(context, transaction, [
      { session, before, after: describeSession(session) },
    ]);
    return session;
  });
}
