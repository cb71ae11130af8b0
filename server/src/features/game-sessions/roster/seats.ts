// The only ways that seats are taken and freed. All need the session locked.
import { Any, type EntityManager } from 'typeorm';
import {
  carriesOver,
  hasFreeSeat,
  isSeated,
  isWaiting,
  nextInLine,
} from '../../../../../rules/seating';
import type { Actor } from '../../../platform/context';
import { announce, type SessionEvent } from '../news/announce';
import type { PlayerAndCharacter } from '../records/character-copy.entity';
import { withSameGameMaster } from '../records/following-sessions';
import { GameSessionEntity } from '../records/game-session.entity';
import { publishUpdates, rosterChanges } from '../records/roster-changes';
import { SeatEntity } from '../records/seat.entity';
import {
  inSeriesOrder,
  rereadSession,
  type SessionWithRoster,
} from '../records/session-with-roster';
import { WaitlistEntryEntity } from '../records/waitlist-entry.entity';

/** Seats a player here and, in a series that carries its party over, in later sessions with room. */
export async function takeSeat(
  context: Actor,
  transaction: EntityManager,
  session: SessionWithRoster,
  joiner: PlayerAndCharacter,
  how: 'JOINED' | 'PROMOTED',
): Promise<void> {
  const { playerId, characterLevel } = joiner;
  const reached = session.placeInSeries?.carriesParty
    ? await withSameGameMaster(transaction, session)
    : [session];
  const tables = reached.filter(
    (table) => table === session || carriesOver(session, table, playerId, characterLevel),
  );
  await insertSeats(transaction, tables, joiner);

  const filled = tables.filter((table) => !hasFreeSeat(table));
  await announce(context, transaction, [
    { kind: how, session, playerId },
    ...filled.map((table): SessionEvent => ({ kind: 'FILLED', session: table })),
  ]);
}

/** Takes the same few statements for a whole series as for one session. Keeps the objects up to date. */
async function insertSeats(
  transaction: EntityManager,
  sessions: SessionWithRoster[],
  joiner: PlayerAndCharacter,
): Promise<void> {
  const { playerId } = joiner;
  const ids = sessions.map(({ id }) => id);
  if (sessions.some((session) => isWaiting(session, playerId)))
    await transaction.delete(WaitlistEntryEntity, { gameSessionId: Any(ids), playerId });
  const seats = ids.map((gameSessionId) =>
    transaction.create(SeatEntity, { ...joiner, id: undefined, gameSessionId }),
  );
  await transaction.insert(SeatEntity, seats);
  await transaction.increment(GameSessionEntity, { id: Any(ids) }, 'seatsTaken', 1);
  await rosterChanges.publishAll(
    transaction,
    ids.map((gameSessionId) => ({ gameSessionId, kind: 'JOINED', playerId })),
  );

  for (const session of sessions) {
    session.seats = [
      ...session.seats,
      ...seats.filter((seat) => seat.gameSessionId === session.id),
    ];
    session.waiting = session.waiting.filter((entry) => entry.playerId !== playerId);
  }
}

/** Takes a player out of these sessions, from a seat or from the line, and gives freed seats away. */
export async function removeFromRoster(
  context: Actor,
  transaction: EntityManager,
  sessions: SessionWithRoster[],
  { playerId, how, reason }: { playerId: string; how: 'LEFT' | 'REMOVED'; reason?: string | null },
): Promise<void> {
  const seatedIn = sessions.filter((session) => isSeated(session, playerId));
  if (seatedIn.length > 0) {
    const ids = seatedIn.map(({ id }) => id);
    await transaction.delete(SeatEntity, { gameSessionId: Any(ids), playerId });
    await transaction.decrement(GameSessionEntity, { id: Any(ids) }, 'seatsTaken', 1);
    await rosterChanges.publishAll(
      transaction,
      ids.map((gameSessionId) => ({ gameSessionId, kind: how, playerId })),
    );
  }
  const waitingFor = sessions.filter((session) => isWaiting(session, playerId));
  if (waitingFor.length > 0) {
    const ids = waitingFor.map(({ id }) => id);
    await transaction.delete(WaitlistEntryEntity, { gameSessionId: Any(ids), playerId });
    await publishUpdates(transaction, waitingFor);
  }

  const declinedIn = how === 'REMOVED' ? waitingFor : [];
  const events = [
    ...seatedIn.map((session): SessionEvent => ({ kind: how, session, playerId, reason })),
    ...declinedIn.map((session): SessionEvent => ({ kind: 'DECLINED', session, playerId, reason })),
  ];
  await announce(context, transaction, events);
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
  sessions: SessionWithRoster[],
): Promise<void> {
  // Last first, so that nobody is carried over into a seat that someone else is waiting for.
  for (const { id } of sessions.toSorted(inSeriesOrder).toReversed()) {
    const session = await rereadSession(transaction, id);
    for (let next = nextInLine(session); next; next = nextInLine(session)) {
      await takeSeat(context, transaction, session, next, 'PROMOTED');
    }
  }
}
