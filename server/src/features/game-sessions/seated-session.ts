import type { EntityManager } from 'typeorm';
import { GameSessionEntity } from './game-session.entity';
import type { GuestEntity } from './invitations/guest.entity';
import type { SeatEntity } from './roster/seat.entity';
import type { WaitlistEntryEntity } from './roster/waitlist-entry.entity';

interface Roster {
  seats: SeatEntity[];
  /** The waitlist and the requests together, first in line first. */
  waiting: WaitlistEntryEntity[];
  guests: GuestEntity[];
}

/** A session with its roster. Nearly every question about access needs both. */
export type SeatedSession = GameSessionEntity & Roster;

type StoredRoster = Record<keyof Roster, Record<string, unknown>[] | null>;

const ROSTER = `json_build_object(
  'seats', (SELECT json_agg(seats ORDER BY join_order) FROM seats WHERE game_session_id = game.id),
  'waiting', (SELECT json_agg(entry ORDER BY rank) FROM waitlist_entries entry WHERE game_session_id = game.id),
  'guests', (SELECT json_agg(guests ORDER BY user_id) FROM guests WHERE game_session_id = game.id)
)`;

function toEntities<Entity>(rows: Record<string, unknown>[] | null = null): Entity[] {
  return (rows ?? []).map((row) => {
    const entity: Record<string, unknown> = {};
    for (const [column, value] of Object.entries(row)) {
      const property = column.replace(/_(\w)/g, (_all, letter: string) => letter.toUpperCase());
      entity[property] = column.endsWith('_at') ? new Date(value as string) : value;
    }
    return entity as Entity;
  });
}

function withRoster(session: GameSessionEntity, stored: StoredRoster | undefined): SeatedSession {
  return Object.assign(session, {
    seats: toEntities<SeatEntity>(stored?.seats),
    waiting: toEntities<WaitlistEntryEntity>(stored?.waiting),
    guests: toEntities<GuestEntity>(stored?.guests),
  });
}

/** Reads sessions with their rosters in one statement, so the two always agree. In a series' order. */
export async function readSeatedSessions(
  manager: EntityManager,
  ids: string[],
  by: 'id' | 'seriesId' = 'id',
): Promise<SeatedSession[]> {
  const { entities, raw } = await manager
    .createQueryBuilder(GameSessionEntity, 'game')
    .addSelect(ROSTER, 'roster')
    .where(`game.${by} = ANY(:ids)`, { ids })
    .getRawAndEntities<{ roster: StoredRoster }>();
  return entities
    .map((session, index) => withRoster(session, raw[index]?.roster))
    .sort(inSeriesOrder);
}

export function inSeriesOrder(a: GameSessionEntity, b: GameSessionEntity): number {
  return (a.placeInSeries?.index ?? 0) - (b.placeInSeries?.index ?? 0);
}

/** A session that this transaction has locked, as it now is. */
export async function rereadSession(
  transaction: EntityManager,
  id: string,
): Promise<SeatedSession> {
  const [session] = await readSeatedSessions(transaction, [id]);
  if (!session) throw new Error(`The session ${id} was not locked.`);
  return session;
}

/** Adds rosters to sessions that have already been read, in one statement. */
export async function withSeats(
  manager: EntityManager,
  sessions: GameSessionEntity[],
): Promise<SeatedSession[]> {
  const rows = await manager.query<{ id: string; roster: StoredRoster }[]>(
    `SELECT id, ${ROSTER} AS roster FROM unnest($1::uuid[]) AS game (id)`,
    [sessions.map(({ id }) => id)],
  );
  const rosters = new Map(rows.map(({ id, roster }) => [id, roster]));
  return sessions.map((session) => withRoster(session, rosters.get(session.id)));
}
