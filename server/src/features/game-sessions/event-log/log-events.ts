import type { DataSource, EntityManager } from 'typeorm';
import { rolesThatCan, userIdsWith } from '../../../../../rules/access/session-roles';
import { SESSION_EVENT_DAYS } from '../../../../../rules/limits';
import { acquireLock } from '../../../platform/database/advisory-locks';
import { Topic } from '../../../platform/events/broadcasts';
import { pauseForOtherRequests } from '../../../platform/pacing';
import type { SessionWithRoster } from '../records/session-with-roster';
import type { EventKind } from './event-kinds';
import type { LastAccess } from './logged-event.entity';

const PLACED_AT_ONCE = 1000;

export interface NewEvent {
  kind: EventKind;
  gameSessionId: string;
  playerId?: string | null;
  lastAccess?: LastAccess;
}

export const eventsLogged = new Topic<null>('sessionEventsLogged');

/** Adds events to the log that bots follow. The caller must hold their sessions' booking locks. */
export async function logEvents(transaction: EntityManager, events: NewEvent[]): Promise<void> {
  if (events.length === 0) return;
  await transaction.query(
    `INSERT INTO game_session_events (kind, game_session_id, player_id, last_access)
     SELECT * FROM json_to_recordset($1::text::json)
       AS event (kind text, "gameSessionId" uuid, "playerId" uuid, "lastAccess" jsonb)`,
    [JSON.stringify(events)],
  );
  await eventsLogged.publish(transaction, null);
}

/** Returns the same event for each of these sessions. */
export function eventsOf(
  kind: EventKind,
  sessions: { id: string }[],
  playerId?: string | null,
): NewEvent[] {
  return sessions.map(({ id }) => ({ kind, gameSessionId: id, playerId }));
}

export function deletionOf(session: SessionWithRoster): NewEvent {
  const lastAccess = {
    isPublic: session.isPublic,
    see: userIdsWith(session, rolesThatCan('see')),
    edit: userIdsWith(session, rolesThatCan('edit')),
  };
  return { kind: 'DELETED', gameSessionId: session.id, lastAccess };
}

/**
 * Gives every committed event its place at the end of the log. Call it before reading. An event that
 * commits late is placed late, so it cannot slip in behind a reader's cursor, and writers never wait
 * for each other. One session's events keep their order, because the booking lock orders them.
 */
export async function placeEvents(db: DataSource): Promise<void> {
  const [{ last }] = await db.query<[{ last: string | null }]>(
    'SELECT max(write_order)::text AS last FROM game_session_events WHERE position IS NULL',
  );
  while (last !== null && (await placeBatch(db, last)) === PLACED_AT_ONCE)
    await pauseForOtherRequests();
}

function placeBatch(db: DataSource, lastWriteOrder: string): Promise<number> {
  return db.transaction(async (transaction) => {
    await acquireLock(transaction, 'eventLog');
    const [{ count }] = await transaction.query<[{ count: number }]>(
      `WITH unplaced AS (
         SELECT id, row_number() OVER (ORDER BY write_order) AS place FROM game_session_events
         WHERE position IS NULL AND write_order <= $1 ORDER BY write_order LIMIT ${PLACED_AT_ONCE}
       ), placed AS (
         UPDATE game_session_events AS event
         SET position = place + (SELECT coalesce(max(position), 0) FROM game_session_events)
         FROM unplaced WHERE event.id = unplaced.id RETURNING 1
       ) SELECT count(*)::int FROM placed`,
      [lastWriteOrder],
    );
    return count;
  });
}

/**
 * An event is kept a day longer than its cursor works, so that a working cursor never skips one. The
 * last event always stays, so that places are never used twice.
 */
export async function deleteOldEvents(db: DataSource): Promise<void> {
  await placeEvents(db);
  await db.query(
    `DELETE FROM game_session_events WHERE created_at < now() - interval '${SESSION_EVENT_DAYS + 1} days'
       AND position < (SELECT max(position) FROM game_session_events)`,
  );
}
