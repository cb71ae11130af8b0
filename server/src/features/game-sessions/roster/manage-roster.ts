import type { Attendance } from '../../../../../rules/game-sessions';
import { isSeated } from '../../../../../rules/seating';
import type { SignedInContext } from '../../../platform/context';
import { Refusal } from '../../../platform/refusal';
import { assertUnfinished } from '../access/lock-game-session';
import { manageSession } from '../access/manage-session';
import { announce } from '../news/announce';
import { readUnfinishedSessions } from '../records/campaigns';
import { publishSessionUpdates } from '../records/roster-changes';
import { SeatEntity } from '../records/seat.entity';
import { rereadSession, type SessionWithRoster } from '../records/session-with-roster';
import type { WaitlistEntryEntity } from '../records/waitlist-entry.entity';
import { fillSeats } from './seats';
import { waitlistOf, writeWaitlist } from './waitlist';

function entryOf(entries: WaitlistEntryEntity[], playerId: string): WaitlistEntryEntity {
  const entry = entries.find((candidate) => candidate.playerId === playerId);
  if (!entry) throw new Refusal({ code: 'NOT_FOUND', field: 'playerId', messageKey: 'notWaiting' });
  return entry;
}

/** Moves a request to the end of the waitlist, and seats the player if a seat is free. */
export function approveRequest(
  context: SignedInContext,
  id: string,
  playerId: string,
): Promise<SessionWithRoster> {
  return manageSession(context, { id }, async (transaction, [session]) => {
    assertUnfinished(session);
    const entry = entryOf(session.waiting, playerId);
    if (entry.isApproved) return;

    await writeWaitlist(transaction, session, [...waitlistOf(session), entry]);
    const { campaignId } = entry;
    const waitedFor = campaignId
      ? await readUnfinishedSessions(transaction, campaignId)
      : [session];
    await fillSeats(context, transaction, waitedFor);
    if (isSeated(await rereadSession(transaction, id), playerId)) return;
    await announce(context, transaction, [{ kind: 'APPROVED', session, playerId }]);
  });
}

/** Positions start at 1. One that is out of range means the nearest end of the waitlist. */
export function moveOnWaitlist(
  context: SignedInContext,
  id: string,
  playerId: string,
  position: number,
): Promise<SessionWithRoster> {
  return manageSession(context, { id }, async (transaction, [session]) => {
    assertUnfinished(session);
    const entry = entryOf(waitlistOf(session), playerId);
    const others = waitlistOf(session).filter((other) => other !== entry);
    await writeWaitlist(
      transaction,
      session,
      others.toSpliced(Math.max(0, position - 1), 0, entry),
    );
  });
}

export function markAttendance(
  context: SignedInContext,
  id: string,
  playerId: string,
  attendance: Attendance | null,
): Promise<SessionWithRoster> {
  return manageSession(context, { id }, async (transaction, [session]) => {
    if (session.status === 'CANCELLED') assertUnfinished(session);
    if (!isSeated(session, playerId))
      throw new Refusal({ code: 'NOT_FOUND', field: 'playerId', messageKey: 'notSeated' });
    await transaction.update(SeatEntity, { gameSessionId: id, playerId }, { attendance });
    await publishSessionUpdates(transaction, [session]);
  });
}
