import { Any, type EntityManager } from 'typeorm';
import { isInFixedParty } from '../../../../../rules/party';
import { admitsLevel, isSeated } from '../../../../../rules/seating';
import type { SignedInContext } from '../../../platform/context';
import { Refusal } from '../../../platform/refusal';
import { whyNotLeave } from '../access/game-session.policy';
import { assertUnfinished, lockSession } from '../access/lock-game-session';
import { readFollowingSessions, readLaterSessions } from '../records/following-sessions';
import { publishSessionUpdates } from '../records/roster-changes';
import { SeatEntity } from '../records/seat.entity';
import { rereadSession, type SessionWithRoster } from '../records/session-with-roster';
import { assertLevelAdmitted, lockForJoining, type JoinRequest } from './join-game-session';
import { changeMemberCharacter } from './membership';
import { fillSeats } from './seats';
import { changeWaitingCharacter } from './waitlist';

/**
 * Changes the viewer's character, keeping their seat or waitlist position. In a fixed party,
 * the later sessions change too.
 */
export function swapCharacter(
  context: SignedInContext,
  request: JoinRequest,
): Promise<SessionWithRoster> {
  const playerId = context.viewer.id;
  return context.db.transaction(async (transaction) => {
    const { session, joiner } = await lockForJoining(transaction, context, request);
    const problem = whyNotLeave(session, playerId);
    if (problem) throw new Refusal(problem);
    assertLevelAdmitted(session, joiner);

    const isInParty = isInFixedParty(session, playerId);
    const following = isInParty ? await readLaterSessions(transaction, session) : [];
    const sessions = [session, ...following].filter(
      (each) => !whyNotLeave(each, playerId) && admitsLevel(each, joiner.characterLevel),
    );
    const where = { gameSessionId: Any(sessions.map(({ id }) => id)), playerId };
    await transaction.update(SeatEntity, where, joiner);
    await changeWaitingCharacter(transaction, sessions, joiner);
    await changeMemberCharacter(transaction, session, joiner);
    // A waiting player may have been skipped for their old character's level, and qualify now.
    await fillSeats(context, transaction, sessions);
    return rereadSession(transaction, session.id);
  });
}

/** Locks an unfinished session in which the viewer has a seat. */
export async function lockOwnSeat(
  transaction: EntityManager,
  { viewer }: SignedInContext,
  id: string,
): Promise<SessionWithRoster> {
  const { session } = await lockSession(transaction, viewer, {
    id,
    capability: 'see',
    purpose: 'booking',
  });
  if (!isSeated(session, viewer.id))
    throw new Refusal({ code: 'NOT_FOUND', messageKey: 'notSeated' });
  assertUnfinished(session);
  return session;
}

export function reconfirmSeat(
  context: SignedInContext,
  { id, andFollowing }: { id: string; andFollowing: boolean },
  scheduledAt: Date | null | undefined,
): Promise<SessionWithRoster> {
  return context.db.transaction(async (transaction) => {
    const session = await lockOwnSeat(transaction, context, id);
    if (scheduledAt && scheduledAt.getTime() !== session.scheduledAt.getTime()) {
      throw new Refusal({ code: 'CONFLICT', field: 'scheduledAt', messageKey: 'rescheduledAgain' });
    }
    const following = andFollowing ? await readFollowingSessions(transaction, session) : [];
    const sessions = [session, ...following];
    await transaction.update(
      SeatEntity,
      {
        gameSessionId: Any(sessions.map((each) => each.id)),
        playerId: context.viewer.id,
        reconfirmation: 'ASKED',
      },
      { reconfirmation: 'GIVEN' },
    );
    await publishSessionUpdates(transaction, sessions);
    return rereadSession(transaction, id);
  });
}
