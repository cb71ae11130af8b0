import type { EntityManager } from 'typeorm';
import { acquireLock } from '../database/advisory-locks';
import type { JobKind } from './job-queue';
import { FIRST_RELEASE_QUEUE, type QueueName } from './queues';

// These use SQL because pg-boss cannot move jobs, nor count or delete them in a transaction.

export async function countWaitingJobs(manager: EntityManager, queue: QueueName): Promise<number> {
  const [{ count }] = await manager.query<[{ count: string }]>(
    "SELECT count(*) FROM pgboss.job WHERE name = $1 AND state < 'completed'",
    [queue],
  );
  return Number(count);
}

export async function deleteWaitingJobs(
  manager: EntityManager,
  queues: QueueName[],
): Promise<void> {
  await manager.query("DELETE FROM pgboss.job WHERE name = ANY($1) AND state < 'completed'", [
    queues,
  ]);
}

/** Moves what release 0.1.0 left waiting in its single queue to the queue of each job's kind. */
export async function moveJobsToTheirQueues(
  transaction: EntityManager,
  kinds: JobKind<unknown>[],
): Promise<void> {
  // If two processes moved the same row at once, one of them would fail.
  await acquireLock(transaction, 'setUp');
  await transaction.query(
    `UPDATE pgboss.job SET name = kinds.queue
     FROM unnest($2::text[], $3::text[]) AS kinds (kind, queue)
     WHERE name = $1 AND state < 'completed' AND data ->> 'kind' = kinds.kind AND kinds.queue <> $1`,
    [FIRST_RELEASE_QUEUE, kinds.map(({ name }) => name), kinds.map(({ queue }) => queue)],
  );
}
