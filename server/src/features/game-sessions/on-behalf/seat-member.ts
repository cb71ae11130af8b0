import type { EntityManager } from 'typeorm';
import { runs } from '../../../../../rules/access/session-roles';
import { admissionOf, hasSeatFor, isSeated } from '../../../../../rules/seating';
import type { SignedInContext } from '../../../platform/context';
import { isUuid } from '../../../platform/ids';
import { invalid, Refusal } from '../../../platform/refusal';
import { lockCharacterOfMember } from '../../characters/correction/lock-character-of-member';
import { auditIfAdmin } from '../access/audit-sessions';
import { SESSION_NOT_FOUND, whyNotLeave } from '../access/game-session.policy';
import { assertUnfinished, lockSessions } from '../access/lock-game-session';
import { announce } from '../news/announce';
import { playerAndCharacterOf } from '../records/character-copy.entity';
import { readLaterSessions } from '../records/following-sessions';
import { rereadSession, type SessionWithRoster } from '../records/session-with-roster';
import { seatsLimit } from '../records/storage-limits';
import { assertLevelAdmitted } from '../roster/join-game-session';
import { removeFromRoster, takeSeat } from '../roster/seats';

export interface Seating {
  gameSessionId: string;
  characterId: string;
  fromGameSessionId?: string | null;
}

/** An admin needs no invitation or approval, but the table's size and a bar still hold. */
function assertCanSeat(session: SessionWithRoster, playerId: string): void {
  assertUnfinished(session);
  if (runs(session, { id: playerId })) throw invalid('gameSessionId', 'memberRunsSession');
  if (isSeated(session, playerId))
    throw new Refusal({ code: 'CONFLICT', messageKey: 'memberAlreadySeated' });
  if (admissionOf(session, playerId) === 'BARRED')
    throw new Refusal({ code: 'FORBIDDEN', messageKey: 'memberBarred' });
  if (!hasSeatFor(session, playerId))
    throw new Refusal({ code: 'SESSION_FULL', messageKey: 'sessionFull' });
}

/** Locks both sessions in one statement, so that two opposite moves cannot deadlock. */
async function lockBoth(
  transaction: EntityManager,
  { gameSessionId, fromGameSessionId }: Seating,
): Promise<{ to: SessionWithRoster; from?: SessionWithRoster }> {
  const sessions = await lockSessions(
    transaction,
    [gameSessionId, fromGameSessionId ?? ''].filter(isUuid),
  );
  const to = sessions.find(({ id }) => id === gameSessionId);
  const from = sessions.find(({ id }) => id === fromGameSessionId);
  if (!to) throw new Refusal({ ...SESSION_NOT_FOUND, field: 'gameSessionId' });
  if (fromGameSessionId && !from)
    throw new Refusal({ ...SESSION_NOT_FOUND, field: 'fromGameSessionId' });
  return { to, from };
}

/** Seats a character's player. With `fromGameSessionId` they also leave that session, or neither happens. */
export function seatMember(context: SignedInContext, seating: Seating): Promise<SessionWithRoster> {
  return context.db.transaction(async (transaction) => {
    const { member, character } = await lockCharacterOfMember(transaction, seating.characterId);
    if (member.suspendedAt) throw new Refusal({ code: 'SUSPENDED', messageKey: 'suspended' });
    const playerId = member.id;
    const joiner = playerAndCharacterOf(character);
    const { to, from } = await lockBoth(transaction, seating);
    assertCanSeat(to, playerId);
    assertLevelAdmitted(to, joiner);
    const problem = from && whyNotLeave(from, playerId);
    if (problem) throw new Refusal({ ...problem, field: 'fromGameSessionId' });

    const named = from ? [to, from] : [to];
    const following = await readLaterSessions(transaction, to);
    const audited = [...named, ...following.filter(({ id }) => id !== from?.id)];
    const onBehalf = { ...context, actsAsAdmin: true, actsForMemberId: playerId };
    await auditIfAdmin(onBehalf, transaction, audited, async () => {
      // The seat is taken first, or a party could carry the player back into the session that they left.
      await takeSeat(context, transaction, to, joiner, 'SEATED');
      if (!from) return;
      const left = await rereadSession(transaction, from.id);
      await removeFromRoster(context, transaction, [left], { playerId, how: 'MOVED' });
    });
    await announce(
      context,
      transaction,
      named.map((session) => ({ kind: 'ROSTER_CHANGED', session })),
    );
    await seatsLimit.assertWithinLimit(transaction, playerId);
    return rereadSession(transaction, to.id);
  });
}
