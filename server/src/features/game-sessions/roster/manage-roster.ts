import { isSeated } from '../../../../../rules/seating';
import type { SignedInContext } from '../../../platform/context';
import { Refusal } from '../../../platform/refusal';
import { announce } from '../happenings';
import { assertUnfinished } from '../lock-game-session';
import { manageSession } from '../manage-session';
import { rereadSession, type SeatedSession } from '../seated-session';
import { publishUpdates } from './roster-changes';
import { SeatEntity, type Attendance } from './seat.entity';
import { fillSeats } from './seats';
import { lineOf, writeLine } from './waitlist';
import type { WaitlistEntryEntity } from './waitlist-entry.entity';

function entryOf(entries: WaitlistEntryEntity[], playerId: string): WaitlistEntryEntity {
  const entry = entries.find((candidate) => candidate.playerId === playerId);
  if (!entry) throw new Refusal({ code: 'NOT_FOUND', field: 'playerId', messageKey: 'notWaiting' });
  return entry;
}

/** Puts a request at the end of the line, which seats it if there is room. */
export function approveRequest(
  context: SignedInContext,
  id: string,
  playerId: string,
): Promise<SeatedSession> {
  return manageSession(context, { id }, async (transaction, [session]) => {
    assertUnfinished(session);
    const entry = entryOf(session.waiting, playerId);
    if (entry.isApproved) return;

    await writeLine(transaction, session, [...lineOf(session), entry]);
    await fillSeats(context, transaction, [session]);
    if (isSeated(await rereadSession(transaction, id), playerId)) return;
    await announce(context, transaction, [{ kind: 'APPROVED', session, playerId }]);
  });
}

/** A position beyond either end of the line means that end. */
export function moveOnWaitlist(
  context: SignedInContext,
  id: string,
  playerId: string,
  position: number,
): Promise<SeatedSession> {
  return manageSession(context, { id }, async (transaction, [session]) => {
    assertUnfinished(session);
    const entry = entryOf(lineOf(session), playerId);
    const others = lineOf(session).filter((other) => other !== entry);
    await writeLine(transaction, session, others.toSpliced(Math.max(0, position - 1), 0, entry));
  });
}

export function markAttendance(
  context: SignedInContext,
  id: string,
  playerId: string,
  attendance: Attendance | null,
): Promise<SeatedSession> {
  return manageSession(context, { id }, async (transaction, [session]) => {
    if (session.status === 'CANCELLED') assertUnfinished(session);
    if (!isSeated(session, playerId))
      throw new Refusal({ code: 'NOT_FOUND', field: 'playerId', messageKey: 'notSeated' });
    await transaction.update(SeatEntity, { gameSessionId: id, playerId }, { attendance });
    await publishUpdates(transaction, [session]);
  });
}
