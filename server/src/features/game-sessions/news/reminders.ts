import type { EntityManager } from 'typeorm';
import type { Services } from '../../../platform/context';
import { readSessions } from '../records/session-with-roster';
import { announce } from './announce';

const SESSIONS_AT_A_TIME = 500;

/** `remindersSent` is 1 after the reminder a day before, and 2 after the one an hour before. */
export const LAST_REMINDER = 2;

// The day-before reminder is skipped if under 12 hours remain, since it would only be noise.
const DUE_REMINDER = `CASE
  WHEN scheduled_at <= now() + interval '1 hour' THEN ${LAST_REMINDER}
  WHEN scheduled_at > now() + interval '12 hours' THEN 1
  ELSE 0 END`;

/**
 * Marks the sessions whose reminder is due, and returns their ids. The caller notifies in the same
 * transaction, so each reminder is sent exactly once.
 */
async function claimDueSessions(transaction: EntityManager): Promise<string[]> {
  const [rows] = await transaction.query<[{ id: string }[]]>(
    `UPDATE game_sessions SET reminders_sent = ${DUE_REMINDER}
     WHERE id IN (
       SELECT id FROM game_sessions
       WHERE scheduled_at > now() AND scheduled_at <= now() + interval '24 hours'
         AND status IN ('PENDING', 'SCHEDULED', 'CONFIRMED') AND reminders_sent < ${DUE_REMINDER}
       LIMIT ${SESSIONS_AT_A_TIME} FOR NO KEY UPDATE SKIP LOCKED
     ) RETURNING id`,
  );
  return rows.map(({ id }) => id);
}

export async function sendDueReminders(services: Services): Promise<void> {
  let claimed;
  do {
    claimed = await services.db.transaction(async (transaction) => {
      const ids = await claimDueSessions(transaction);
      if (ids.length === 0) return 0;
      const sessions = await readSessions(transaction, ids);
      const events = sessions.map((session) => ({ kind: 'REMINDER' as const, session }));
      await announce({ ...services, viewer: null }, transaction, events);
      return ids.length;
    });
  } while (claimed === SESSIONS_AT_A_TIME);
}
