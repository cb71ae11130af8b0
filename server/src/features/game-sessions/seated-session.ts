import type { EntityManager, SelectQueryBuilder } from 'typeorm';
import { GameSessionEntity } from './game-session.entity';
import { SeatEntity } from './seat.entity';

/** A session with its roster. Nearly every question about access needs both. */
export type SeatedSession = GameSessionEntity & { seats: SeatEntity[] };

/** Reads sessions with their seats in one statement, so the two always agree. */
export async function readSeatedSessions(
  manager: EntityManager,
  ids: string[],
): Promise<SeatedSession[]> {
  const query = manager
    .createQueryBuilder(GameSessionEntity, 'game')
    .leftJoinAndMapMany('game.seats', SeatEntity, 'seat', 'seat.gameSessionId = game.id')
    .where('game.id = ANY(:ids)', { ids })
    .orderBy('seat.joinOrder');
  return (query as SelectQueryBuilder<SeatedSession>).getMany();
}

/** Adds rosters to sessions that have already been read, in one statement. */
export async function withSeats(
  manager: EntityManager,
  sessions: GameSessionEntity[],
): Promise<SeatedSession[]> {
  const seats = await manager
    .createQueryBuilder(SeatEntity, 'seat')
    .where('seat.gameSessionId = ANY(:ids)', { ids: sessions.map(({ id }) => id) })
    .orderBy('seat.joinOrder')
    .getMany();
  const rosters = new Map(sessions.map(({ id }): [string, SeatEntity[]] => [id, []]));
  for (const seat of seats) rosters.get(seat.gameSessionId)?.push(seat);
  return sessions.map((session) =>
    Object.assign(session, { seats: rosters.get(session.id) ?? [] }),
  );
}
