// Someone is at a table while their browser is subscribed to it.
import { randomUUID } from 'node:crypto';
import { memoize1 } from '@graphql-tools/utils';
import type { EntityManager } from 'typeorm';
import type { Services, SignedInContext } from '../../platform/context';
import type { Broadcasts } from '../../platform/events/broadcasts';
import { PresenceEntity } from './presence.entity';
import { tableChanges } from './table-changes';

/** A process renews its rows every minute, so only those of a process that has died get this old. */
const IS_RECENT = "seen_at > now() - interval '150 seconds'";

/** The ids of the rows that belong to this process. */
const ownIdsOf = memoize1((_process: Broadcasts) => new Set<string>());

export async function readPresentIds(
  manager: EntityManager,
  gameSessionId: string,
): Promise<string[]> {
  const rows = await manager.query<{ id: string }[]>(
    `SELECT DISTINCT user_id AS id FROM presences
     WHERE game_session_id = $1 AND ${IS_RECENT} ORDER BY id`,
    [gameSessionId],
  );
  return rows.map(({ id }) => id);
}

/** Records that the viewer has a table open, and returns the function to call when they close it. */
export async function arrive(
  { db, viewer, broadcasts, logger }: SignedInContext,
  gameSessionId: string,
): Promise<() => void> {
  const id = randomUUID();
  const ownIds = ownIdsOf(broadcasts);
  const change = (write: (transaction: EntityManager) => Promise<unknown>): Promise<void> =>
    db.transaction(async (transaction) => {
      await write(transaction);
      await tableChanges.publish(transaction, { gameSessionId });
    });

  await change((own) => own.insert(PresenceEntity, { id, gameSessionId, userId: viewer.id }));
  ownIds.add(id);
  return () => {
    if (!ownIds.delete(id)) return;
    change((own) => own.delete(PresenceEntity, id)).catch((err: unknown) =>
      logger.debug({ err }, 'A presence was not deleted, and will expire'),
    );
  };
}

/** Renews this process's presences, however many there are, and deletes those that have expired. */
export async function renewPresences({ db, broadcasts }: Services): Promise<void> {
  const ownIds = [...ownIdsOf(broadcasts)];
  await db.transaction(async (transaction) => {
    const expired = await transaction.query<{ gameSessionId: string }[]>(
      `WITH renewed AS (UPDATE presences SET seen_at = now() WHERE id = ANY($1)),
         expired AS (DELETE FROM presences WHERE id <> ALL($1) AND NOT ${IS_RECENT} RETURNING *)
       SELECT DISTINCT game_session_id AS "gameSessionId" FROM expired`,
      [ownIds],
    );
    if (expired.length > 0) await tableChanges.publishAll(transaction, expired);
  });
}
