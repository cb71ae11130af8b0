import type { EntityManager } from 'typeorm';
import { anyTableExists } from '../database/tables';
import type { StoredJob } from './job-queue';

export interface WaitingJob {
  job: StoredJob;
  dueAt: Date;
}

/** The work that is not finished, such as unsent mail. pg-boss has no call that lists it. */
export async function listWaitingJobs(manager: EntityManager): Promise<WaitingJob[]> {
  if (!(await anyTableExists(manager, ['pgboss.job']))) return [];
  return manager.query(
    `SELECT data AS job, start_after AS "dueAt" FROM pgboss.job
     WHERE state < 'completed' AND data ? 'kind' ORDER BY created_on`,
  );
}
