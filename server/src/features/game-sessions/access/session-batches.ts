import type { EntityManager, ObjectLiteral } from 'typeorm';
import { GameSessionEntity } from '../records/game-session.entity';
import { readSessions, type SessionWithRoster } from '../records/session-with-roster';
import { lockForBooking } from './lock-game-session';

const BATCH_SIZE = 100;

/** A campaign or series stays in one batch, so that its players are told of a change once. */
async function findIdBatches(
  manager: EntityManager,
  condition: string,
  parameters: ObjectLiteral,
): Promise<string[][]> {
  const groups = await manager
    .createQueryBuilder(GameSessionEntity, 'game')
    .select('array_agg(CAST(game.id AS text))', 'ids')
    .where(condition, parameters)
    .groupBy('coalesce(game.campaign_id, game.series_id, game.id)')
    .getRawMany<{ ids: string[] }>();

  const batches: string[][] = [];
  for (const { ids } of groups) {
    const last = batches.at(-1);
    if (last && last.length < BATCH_SIZE) last.push(...ids);
    else batches.push(ids);
  }
  return batches;
}

/**
 * Locks every session that meets an SQL condition on the alias `game`. Yields them in batches,
 * because all of one account's sessions may not fit in memory.
 */
export async function* lockInBatches(
  transaction: EntityManager,
  condition: string,
  parameters: ObjectLiteral,
): AsyncGenerator<SessionWithRoster[]> {
  const found = await findIdBatches(transaction, condition, parameters);
  await lockForBooking(transaction, found.flat());
  // Query again, because a player may have lost or gained seats while we waited for the lock.
  for (const ids of await findIdBatches(transaction, condition, parameters)) {
    yield await readSessions(transaction, ids);
  }
}
