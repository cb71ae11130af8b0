import { Any, type EntityManager } from 'typeorm';
import { pickEach, type Batches } from '../../../platform/personal-data/personal-data';
import { readByIds } from '../../../platform/personal-data/read-in-batches';
import { pick } from '../../../platform/pick';
import { GameSessionEntity } from '../records/game-session.entity';
import { GuestEntity } from '../records/guest.entity';
import { RemovalEntity } from '../records/removal.entity';
import { SeatHoldEntity } from '../records/seat-hold.entity';
import { SeatEntity } from '../records/seat.entity';
import { SESSION_FIELD_NAMES } from '../records/session-fields';
import { WaitlistEntryEntity } from '../records/waitlist-entry.entity';

/** `nextGameMasterId` is left out, because it names another person. */
const SESSION_PROPERTIES = [
  'id',
  'gameMasterId',
  ...SESSION_FIELD_NAMES,
  'seatsTaken',
  'status',
  'recap',
  'campaignId',
  'seriesId',
  'placeInSeries',
  'remindersSent',
  'version',
  'createdAt',
  'updatedAt',
] as const;

const ROSTER_ENTRY_PROPERTIES = [
  'id',
  'gameSessionId',
  'characterName',
  'characterClass',
  'characterEmblem',
  'characterLevel',
  'playerId',
  'characterId',
] as const;

const SEAT_PROPERTIES = [
  'title',
  'scheduledAt',
  ...ROSTER_ENTRY_PROPERTIES,
  'attendance',
  'reconfirmation',
  'experienceAwarded',
  'avoidedTopics',
  'joinOrder',
  'joinedAt',
] as const;

export function exportHostedSessions(manager: EntityManager, userId: string): Batches {
  const idsInOrder =
    'SELECT id FROM game_sessions WHERE game_master_id = $1 ORDER BY scheduled_at, id';
  const sessions = readByIds(manager, { userId, idsInOrder, batchSize: 10 }, (ids) =>
    manager.find(GameSessionEntity, {
      // A session may have been handed over since its id was listed.
      where: { id: Any(ids), gameMasterId: userId },
      order: { scheduledAt: 'ASC', id: 'ASC' },
    }),
  );
  return pickEach(sessions, SESSION_PROPERTIES);
}

export function exportSeats(manager: EntityManager, userId: string): Batches {
  const idsInOrder = 'SELECT id FROM seats WHERE player_id = $1 ORDER BY join_order';
  return readByIds(manager, { userId, idsInOrder, batchSize: 100 }, async (ids) => {
    const seats = await manager.find(SeatEntity, {
      where: { id: Any(ids) },
      order: { joinOrder: 'ASC' },
    });
    const sessions = await manager.find(GameSessionEntity, {
      select: { id: true, title: true, scheduledAt: true },
      where: { id: Any(seats.map(({ gameSessionId }) => gameSessionId)) },
    });
    return seats.flatMap((seat) => {
      const session = sessions.find(({ id }) => id === seat.gameSessionId);
      if (!session) return [];
      const { title, scheduledAt } = session;
      return [pick({ ...seat, title, scheduledAt }, SEAT_PROPERTIES)];
    });
  });
}

export function exportWaitlistEntries(manager: EntityManager, userId: string): Batches {
  const idsInOrder = 'SELECT id FROM waitlist_entries WHERE player_id = $1';
  const entries = readByIds(manager, { userId, idsInOrder, batchSize: 100 }, (ids) =>
    manager.findBy(WaitlistEntryEntity, { id: Any(ids) }),
  );
  return pickEach(entries, [...ROSTER_ENTRY_PROPERTIES, 'campaignId', 'isApproved', 'rank']);
}

export function exportInvitations(manager: EntityManager, userId: string): Batches {
  const idsInOrder = 'SELECT game_session_id FROM guests WHERE user_id = $1';
  const guests = readByIds(manager, { userId, idsInOrder, batchSize: 100 }, (ids) =>
    manager.findBy(GuestEntity, { userId, gameSessionId: Any(ids) }),
  );
  return pickEach(guests, ['gameSessionId', 'userId', 'admission']);
}

export function exportRemovals(manager: EntityManager, userId: string): Batches {
  const idsInOrder = 'SELECT game_session_id FROM removals WHERE user_id = $1';
  const removals = readByIds(manager, { userId, idsInOrder, batchSize: 100 }, (ids) =>
    manager.findBy(RemovalEntity, { userId, gameSessionId: Any(ids) }),
  );
  return pickEach(removals, ['gameSessionId', 'userId', 'removedAt']);
}

export function exportHolds(manager: EntityManager, userId: string): Batches {
  const idsInOrder = 'SELECT game_session_id FROM seat_holds WHERE user_id = $1';
  const holds = readByIds(manager, { userId, idsInOrder, batchSize: 100 }, (ids) =>
    manager.findBy(SeatHoldEntity, { userId, gameSessionId: Any(ids) }),
  );
  return pickEach(holds, ['gameSessionId']);
}
