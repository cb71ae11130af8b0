import type { SignedInContext } from '../../platform/context';
import { Refusal } from '../../platform/refusal';
import { canSee, whyNotLeave } from './game-session.policy';
import { lockVisibleSession } from './lock-game-session';
import type { SeatedSession } from './seated-session';
import { freeSeat } from './seats';

/** Answers null for a private session, which the viewer can no longer see. */
export function leaveGameSession(
  { db, viewer }: SignedInContext,
  gameSessionId: string,
): Promise<SeatedSession | null> {
  return db.transaction(async (transaction) => {
    const session = await lockVisibleSession(transaction, viewer, {
      id: gameSessionId,
      field: 'gameSessionId',
    });
    const problem = whyNotLeave(session, viewer.id);
    if (problem) throw new Refusal(problem);

    await freeSeat(transaction, session, { playerId: viewer.id, kind: 'LEFT' });
    return canSee(session, viewer) ? session : null;
  });
}
