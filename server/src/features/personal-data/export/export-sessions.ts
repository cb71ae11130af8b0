import { Any, MoreThan, type EntityManager } from 'typeorm';
import { GameSessionEntity } from '../../game-sessions/records/game-session.entity';
import { GuestEntity } from '../../game-sessions/records/guest.entity';
import { RemovalEntity } from '../../game-sessions/records/removal.entity';
import { SeatEntity } from '../../game-sessions/records/seat.entity';
import { WaitlistEntryEntity } from '../../game-sessions/records/waitlist-entry.entity';
import { MessageEntity } from '../../messages/message.entity';
import { NotificationEntity } from '../../notifications/notification.entity';
import type { Batches } from './json-stream';
import { readByIds, readByPosition } from './read-in-batches';

export function exportHostedSessions(manager: EntityManager, userId: string): Batches {
  const idsInOrder =
    'SELECT id FROM game_sessions WHERE game_master_id = $1 ORDER BY scheduled_at, id';
  return readByIds(manager, { userId, idsInOrder, batchSize: 10 }, async (ids) => {
    const sessions = await manager.find(GameSessionEntity, {
      // One may have been handed over since its id was listed.
      where: { id: Any(ids), gameMasterId: userId },
      order: { scheduledAt: 'ASC', id: 'ASC' },
    });
    return sessions.map(({ nextGameMasterId: _anotherPerson, ...own }) => own);
  });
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
      return session ? [{ title: session.title, scheduledAt: session.scheduledAt, ...seat }] : [];
    });
  });
}

export function exportWaitlistEntries(manager: EntityManager, userId: string): Batches {
  const idsInOrder = 'SELECT id FROM waitlist_entries WHERE player_id = $1';
  return readByIds(manager, { userId, idsInOrder, batchSize: 100 }, (ids) =>
    manager.findBy(WaitlistEntryEntity, { id: Any(ids) }),
  );
}

export function exportInvitations(manager: EntityManager, userId: string): Batches {
  const idsInOrder = 'SELECT game_session_id FROM guests WHERE user_id = $1';
  return readByIds(manager, { userId, idsInOrder, batchSize: 100 }, (ids) =>
    manager.findBy(GuestEntity, { userId, gameSessionId: Any(ids) }),
  );
}

export function exportRemovals(manager: EntityManager, userId: string): Batches {
  const idsInOrder = 'SELECT game_session_id FROM removals WHERE user_id = $1';
  return readByIds(manager, { userId, idsInOrder, batchSize: 100 }, (ids) =>
    manager.findBy(RemovalEntity, { userId, gameSessionId: Any(ids) }),
  );
}

export function exportMessages(manager: EntityManager, userId: string): Batches {
  return readByPosition((position) =>
    manager.find(MessageEntity, {
      where: { authorId: userId, position: MoreThan(position) },
      order: { position: 'ASC' },
      take: 50,
    }),
  );
}

export function exportNotifications(manager: EntityManager, userId: string): Batches {
  const idsInOrder = 'SELECT id FROM notifications WHERE user_id = $1 ORDER BY created_at, id';
  return readByIds(manager, { userId, idsInOrder, batchSize: 100 }, (ids) =>
    manager.find(NotificationEntity, {
      select: { kind: true, sessionTitle: true, reason: true, createdAt: true },
      where: { id: Any(ids) },
      order: { createdAt: 'ASC' },
    }),
  );
}
