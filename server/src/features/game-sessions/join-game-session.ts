import { isSeated } from '../../../../rules/seating';
import type { SignedInContext } from '../../platform/context';
import { Refusal } from '../../platform/refusal';
import { confirmDisplayName } from '../accounts/profile/update-profile';
import { lockOwnCharacter } from '../characters/lock-own-character';
import { whyNotJoin } from './game-session.policy';
import { lockVisibleSession } from './lock-game-session';
import type { SeatedSession } from './seated-session';
import { takeSeat } from './seats';

export function joinGameSession(
  { db, viewer }: SignedInContext,
  gameSessionId: string,
  characterId: string,
): Promise<SeatedSession> {
  return db.transaction(async (transaction) => {
    await confirmDisplayName(transaction, viewer.id);
    const character = await lockOwnCharacter(transaction, viewer, {
      id: characterId,
      field: 'characterId',
    });
    const session = await lockVisibleSession(transaction, viewer, {
      id: gameSessionId,
      field: 'gameSessionId',
    });
    if (isSeated(session, viewer.id)) return session;

    const problem = whyNotJoin(session, viewer.id);
    if (problem) throw new Refusal(problem);

    await takeSeat(transaction, session, character);
    return session;
  });
}
