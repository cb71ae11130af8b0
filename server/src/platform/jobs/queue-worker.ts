import { setTimeout as sleep } from 'node:timers/promises';
import type { Services } from '../context';
import { FinalFailure, retriedJobs } from './job-failures';
import type { TakenJob } from './job-queue';
import { QUEUES, type QueueName } from './queues';

/** How long a job runs alone before the next one starts beside it. */
const HEAD_START_MS = 1000;

/**
 * Runs one queue's jobs in order, but lets the next overtake one that stalls. pg-boss's own worker
 * is not used: it takes one job a poll, and does not await its bookkeeping, so a database outage
 * would end the process with an unhandled rejection.
 */
export class QueueWorker {
  private readonly running = new Set<Promise<void>>();
  private draining: Promise<void> | undefined;
  private mayHaveJobs = false;
  private isStopped = false;

  constructor(
    private readonly services: Services,
    private readonly queue: QueueName,
    private readonly run: (job: TakenJob) => Promise<void>,
  ) {}

  wake(): void {
    this.mayHaveJobs = true;
    this.draining ??= this.drain()
      .catch((error: unknown) => this.logQueueError(error))
      .finally(() => (this.draining = undefined));
  }

  /** Waits for running jobs to finish. */
  async stop(): Promise<void> {
    this.isStopped = true;
    await this.draining;
    await Promise.all(this.running);
  }

  private async drain(): Promise<void> {
    while (this.mayHaveJobs && !this.isStopped) {
      this.mayHaveJobs = false;
      const job = await this.takeUnlessHeld();
      if (!job) continue;

      this.mayHaveJobs = true;
      const finished: Promise<void> = this.attempt(job)
        .catch((error: unknown) => this.logQueueError(error))
        .finally(() => this.running.delete(finished));
      this.running.add(finished);
      await Promise.race([finished, sleep(HEAD_START_MS, undefined, { ref: false })]);
      if (this.running.size >= QUEUES[this.queue].concurrency) await Promise.race(this.running);
    }
  }

  private async takeUnlessHeld(): Promise<TakenJob | undefined> {
    const { jobs, config } = this.services;
    const isHeld = QUEUES[this.queue].isHeldAfterRestore && (await jobs.isHeldAt(config.publicUrl));
    return isHeld ? undefined : jobs.take(this.queue);
  }

  private async attempt(job: TakenJob): Promise<void> {
    const { jobs, logger } = this.services;
    try {
      await this.run(job);
    } catch (err) {
      if (!(err instanceof FinalFailure)) {
        retriedJobs.count += 1;
        logger.warn({ err, job: job.kind }, 'A job failed; it is retried for about half a day');
        return jobs.retryLater(job);
      }
      logger.warn({ reason: err.message, job: job.kind }, 'A job failed, and is not retried');
    }
    await jobs.complete(job);
  }

  private logQueueError(err: unknown): void {
    this.services.logger.warn({ err }, 'Could not reach the job queue');
  }
}
