import { LRUCache } from 'lru-cache';
import type { DataSource, EntityManager } from 'typeorm';
import type { CampaignOfSession } from '../../../../../rules/seating';
import type { Statement } from '../../../platform/database/statement';
import { JsonRows } from '../../../platform/fast-paths/json-rows';
import { equalsAnyOfFirstParameter, readPrepared } from '../../../platform/fast-paths/prepared';
import { userCardOf, type UserCard } from '../../accounts/user-cards';
import { GameSessionEntity } from './game-session.entity';
import { GuestEntity } from './guest.entity';
import { SeatHoldEntity } from './seat-hold.entity';
import { SeatEntity } from './seat.entity';
import { WaitlistEntryEntity } from './waitlist-entry.entity';

export type TakenSeat = SeatEntity & { playerCard?: UserCard | null };

interface Roster {
  gameMasterCard?: UserCard | null;
  seats: TakenSeat[];
  /** Both the waitlist and the requests that await approval, in order of rank. */
  waiting: WaitlistEntryEntity[];
  guests: GuestEntity[];
  holds: { userId: string }[];
  campaign: CampaignOfSession | null;
}

/** A session with its roster. Nearly every access check needs both. */
export type SessionWithRoster = GameSessionEntity & Roster;

const OUTLINE = [
  'id',
  'title',
  'scheduledAt',
  'timeZone',
  'status',
  'isPublic',
  'seriesId',
  'placeInSeries',
  'gameMasterId',
  'nextGameMasterId',
  'maxPlayers',
  'minLevel',
  'maxLevel',
  'requiresApproval',
  'seats',
  'waiting',
  'guests',
  'holds',
  'campaign',
  'sharing',
] as const;

/** The properties needed to list a session and check who may see it. Long texts are left out. */
export type SessionOutline = Pick<SessionWithRoster, (typeof OUTLINE)[number]>;

/** The properties to read from a session and from its seats. An omitted list means all of them. */
export interface SessionParts {
  session?: string[];
  seat?: string[];
}

const CAMPAIGN_OF_GAME = `CASE WHEN game.campaign_id IS NOT NULL THEN (
  SELECT json_build_object(
    'id', id, 'seating', seating, 'isPublic', campaigns.is_public, 'isEnded', is_ended,
    'members', ARRAY(
      SELECT json_build_object(
        'userId', user_id, 'standing', standing, 'characterId', character_id, 'isApproved', is_approved
      ) FROM campaign_members WHERE campaign_id = campaigns.id AND standing <> 'REMOVED'
      ORDER BY joined_at, user_id
    ),
    'excludedIds', ARRAY(SELECT user_id FROM session_exclusions WHERE game_session_id = game.id)
  ) FROM campaigns WHERE id = game.campaign_id
) END`;

/** Reads a session and its roster in one statement, so that the two are always consistent. */
export function sessionRows(db: DataSource, parts: SessionParts = {}): JsonRows<SessionWithRoster> {
  const seats = new JsonRows<TakenSeat>(db, SeatEntity, {
    alias: 'seats',
    added: { playerCard: userCardOf('seats.player_id') },
    only: parts.seat,
  });
  const waiting = new JsonRows(db, WaitlistEntryEntity, { alias: 'session_waitlists' });
  const guests = new JsonRows(db, GuestEntity, { alias: 'guests' });
  const holds = new JsonRows(db, SeatHoldEntity, { alias: 'seat_holds' });
  const rowsOfSession = (table: string): string => `${table} WHERE game_session_id = game.id`;

  return new JsonRows<SessionWithRoster>(db, GameSessionEntity, {
    alias: 'game',
    added: {
      gameMasterCard: userCardOf('game.game_master_id'),
      seats: seats.asList(rowsOfSession('seats'), 'join_order'),
      waiting: waiting.asList('session_waitlists WHERE listed_in_id = game.id', 'rank, id'),
      guests: guests.asList(rowsOfSession('guests'), 'user_id'),
      holds: holds.asList(rowsOfSession('seat_holds'), 'user_id'),
      campaign: { sql: CAMPAIGN_OF_GAME },
    },
    only: parts.session,
  });
}

const rowsByParts = new LRUCache<string, JsonRows<SessionWithRoster>>({ max: 100 });

/** Runs a statement that selects whole `game_sessions` rows, and adds rosters. Keeps the order. */
export async function selectSessions(
  manager: EntityManager,
  [sessions, values]: Statement,
  parts: SessionParts = {},
): Promise<SessionWithRoster[]> {
  const key = JSON.stringify(parts);
  const rows = rowsByParts.get(key) ?? sessionRows(manager.dataSource, parts);
  rowsByParts.set(key, rows);

  const statement = `SELECT ${rows.sql} AS json FROM (${sessions}) AS game`;
  const found = await readPrepared<{ json: unknown[] }>(manager, statement, values);
  return found.map(({ json }) => rows.read(json));
}

/** Reads sessions by their ids or their series' ids, sorted by position in the series. */
export async function readSessions(
  manager: EntityManager,
  ids: string[],
  by: 'id' | 'seriesId' = 'id',
): Promise<SessionWithRoster[]> {
  const column = by === 'id' ? 'id' : 'series_id';
  const wanted = `SELECT * FROM game_sessions WHERE ${equalsAnyOfFirstParameter(column, 'uuid')}`;
  return (await selectSessions(manager, [wanted, [ids]])).sort(inSeriesOrder);
}

/** Reads only outlines, in series order, because one page of sessions can need thousands. */
export async function readSeriesOutlines(
  manager: EntityManager,
  seriesIds: string[],
): Promise<SessionOutline[]> {
  const wanted = `SELECT * FROM game_sessions WHERE ${equalsAnyOfFirstParameter('series_id', 'uuid')}`;
  const parts = { session: [...OUTLINE] };
  return (await selectSessions(manager, [wanted, [seriesIds]], parts)).sort(inSeriesOrder);
}

type InSeries = Pick<GameSessionEntity, 'placeInSeries'>;

export function inSeriesOrder(a: InSeries, b: InSeries): number {
  return (a.placeInSeries?.index ?? 0) - (b.placeInSeries?.index ?? 0);
}

/** Reads a session again after changing it. The transaction must have locked it. */
export async function rereadSession(
  transaction: EntityManager,
  id: string,
): Promise<SessionWithRoster> {
  const [session] = await readSessions(transaction, [id]);
  if (!session) throw new Error(`The session ${id} was not locked.`);
  return session;
}
