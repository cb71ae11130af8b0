import type { EntityManager } from 'typeorm';
import { admitsLevel, hasFreeSeat, isSeated, isWaiting } from '../../../../../rules/seating';
import type { SignedInContext } from '../../../platform/context';
import { invalid, Refusal } from '../../../platform/refusal';
import { Throttle } from '../../../platform/throttle/throttle';
import { confirmDisplayName } from '../../accounts/profile/update-profile';
import { lockOwnCharacter } from '../../characters/lock-own-character';
import { whyNotJoin, whyNotWait } from '../game-session.policy';
import { announce } from '../happenings';
import { assertUnfinished, lockVisibleSession } from '../lock-game-session';
import { rereadSession, type SeatedSession } from '../seated-session';
import { seatsLimit } from '../storage-limits';
import { sitterOf, type Sitter } from './character-copy.entity';
import { takeSeat } from './seats';
import { addToWaiting } from './waitlist';

/** The game master is told of each, so coming and going must not be a way to pester them. */
const joinsOfOneSession = new Throttle('join-session', { attempts: 20, minutes: 1440 });
/** Each id that is tried stores a count of its own, whether or not it is a session's. */
const joinsByPlayer = new Throttle('join-any', { attempts: 1000, minutes: 60 });

export interface Arrival {
  gameSessionId: string;
  characterId: string;
}

/** Takes the three locks, in the order that everything takes them. */
export async function lockArrival(
  transaction: EntityManager,
  { viewer }: SignedInContext,
  { gameSessionId, characterId }: Arrival,
): Promise<{ session: SeatedSession; sitter: Sitter }> {
  await confirmDisplayName(transaction, viewer.id);
  const character = await lockOwnCharacter(transaction, viewer, {
    id: characterId,
    field: 'characterId',
  });
  const session = await lockVisibleSession(transaction, viewer, gameSessionId);
  return { session, sitter: sitterOf(character) };
}

export function assertLevelAdmitted(session: SeatedSession, { characterLevel }: Sitter): void {
  if (admitsLevel(session, characterLevel)) return;
  throw invalid('characterId', 'levelOutOfRange', { min: session.minLevel, max: session.maxLevel });
}

/** Takes a free seat, or asks for one where that needs approval. Only `willWait` gets past a full table. */
export async function joinGameSession(
  context: SignedInContext,
  arrival: Arrival,
  { willWait }: { willWait: boolean },
): Promise<SeatedSession> {
  const playerId = context.viewer.id;
  await joinsByPlayer.consume(context.db, playerId);
  await joinsOfOneSession.consume(context.db, `${playerId} ${arrival.gameSessionId}`);
  return context.db.transaction(async (transaction) => {
    const { session, sitter } = await lockArrival(transaction, context, arrival);
    if (isSeated(session, playerId)) return session;
    if (isWaiting(session, playerId)) {
      assertUnfinished(session);
      return session;
    }

    const problem = willWait ? whyNotWait(session, playerId) : whyNotJoin(session, playerId);
    if (problem) throw new Refusal(problem);
    assertLevelAdmitted(session, sitter);

    if (hasFreeSeat(session) && !session.requiresApproval) {
      await takeSeat(context, transaction, session, sitter, 'JOINED');
    } else {
      await addToWaiting(transaction, session, sitter);
      if (session.requiresApproval)
        await announce(context, transaction, [{ kind: 'REQUESTED', session, playerId }]);
    }
    await seatsLimit.assertKept(transaction, playerId);
    return rereadSession(transaction, session.id);
  });
}
