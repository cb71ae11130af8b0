// The only ways that seats are taken and freed. All need the session locked.
import type { EntityManager } from 'typeorm';
import {
  carriesOver,
  hasFreeSeat,
  isSeated,
  isWaiting,
  nextInLine,
} from '../../../../../rules/seating';
import type { Actor } from '../../../platform/context';
import { GameSessionEntity } from '../game-session.entity';
import { announce, type Happening } from '../happenings';
import { inSeriesOrder, rereadSession, type SeatedSession } from '../seated-session';
import { withSameGameMaster } from '../series/following';
import type { Sitter } from './character-copy.entity';
import { rosterChanges } from './roster-changes';
import { SeatEntity } from './seat.entity';
import { WaitlistEntryEntity } from './waitlist-entry.entity';

/** Seats a player here and, in a series that carries its party over, in later sessions with room. */
export async function takeSeat(
  context: Actor,
  transaction: EntityManager,
  session: SeatedSession,
  sitter: Sitter,
  how: 'JOINED' | 'PROMOTED',
): Promise<void> {
  const { playerId, characterLevel } = sitter;
  const reached = session.placeInSeries?.carriesParty
    ? await withSameGameMaster(transaction, session)
    : [session];
  const happenings: Happening[] = [{ kind: how, session, playerId }];
  for (const table of reached) {
    if (table !== session && !carriesOver(session, table, playerId, characterLevel)) continue;
    await insertSeat(transaction, table, sitter);
    if (!hasFreeSeat(table)) happenings.push({ kind: 'FILLED', session: table });
  }
  await announce(context, transaction, happenings);
}

/** Keeps the session object up to date. */
async function insertSeat(
  transaction: EntityManager,
  session: SeatedSession,
  sitter: Sitter,
): Promise<void> {
  const { playerId } = sitter;
  const gameSessionId = session.id;
  if (isWaiting(session, playerId))
    await transaction.delete(WaitlistEntryEntity, { gameSessionId, playerId });
  const seat = transaction.create(SeatEntity, { ...sitter, id: undefined, gameSessionId });
  await transaction.insert(SeatEntity, seat);
  await transaction.increment(GameSessionEntity, { id: gameSessionId }, 'seatsTaken', 1);
  await rosterChanges.publish(transaction, { gameSessionId, kind: 'JOINED', playerId });

  session.seats = [...session.seats, seat];
  session.waiting = session.waiting.filter((entry) => entry.playerId !== playerId);
}

/** Takes a player out of these sessions, from a seat or from the line, and gives freed seats away. */
export async function vacate(
  context: Actor,
  transaction: EntityManager,
  sessions: SeatedSession[],
  { playerId, how, reason }: { playerId: string; how: 'LEFT' | 'REMOVED'; reason?: string | null },
): Promise<void> {
  const happenings: Happening[] = [];
  for (const session of sessions) {
    const gameSessionId = session.id;
    if (isSeated(session, playerId)) {
      await transaction.delete(SeatEntity, { gameSessionId, playerId });
      await transaction.decrement(GameSessionEntity, { id: gameSessionId }, 'seatsTaken', 1);
      await rosterChanges.publish(transaction, { gameSessionId, kind: how, playerId });
      happenings.push({ kind: how, session, playerId, reason });
    } else if (isWaiting(session, playerId)) {
      await transaction.delete(WaitlistEntryEntity, { gameSessionId, playerId });
      await rosterChanges.publish(transaction, { gameSessionId, kind: 'UPDATED' });
      if (how === 'REMOVED') happenings.push({ kind: 'DECLINED', session, playerId, reason });
    }
  }
  await announce(context, transaction, happenings);
  await fillSeats(
    context,
    transaction,
    sessions.filter(({ waiting }) => waiting.length > 0),
  );
}

/** Gives every free seat in these sessions to the first in line who can have it. */
export async function fillSeats(
  context: Actor,
  transaction: EntityManager,
  sessions: SeatedSession[],
): Promise<void> {
  // Last first, so that nobody is carried over into a seat that someone else is waiting for.
  for (const { id } of sessions.toSorted(inSeriesOrder).toReversed()) {
    const session = await rereadSession(transaction, id);
    for (let next = nextInLine(session); next; next = nextInLine(session)) {
      await takeSeat(context, transaction, session, next, 'PROMOTED');
    }
  }
}
