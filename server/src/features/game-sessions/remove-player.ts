import type { SignedInContext } from '../../platform/context';
import { Refusal } from '../../platform/refusal';
import { whyNotLeave } from './game-session.policy';
import { lockEditableSession } from './lock-game-session';
import type { SeatedSession } from './seated-session';
import { freeSeat } from './seats';

export function removePlayer(
  { db, viewer }: SignedInContext,
  gameSessionId: string,
  playerId: string,
): Promise<SeatedSession> {
  return db.transaction(async (transaction) => {
    const session = await lockEditableSession(transaction, viewer, {
      id: gameSessionId,
      field: 'gameSessionId',
    });
    const problem = whyNotLeave(session, playerId);
    if (problem) throw new Refusal({ ...problem, field: 'playerId' });

    await freeSeat(transaction, session, { playerId, kind: 'REMOVED' });
    return session;
  });
}
