import { setTimeout as sleep } from 'node:timers/promises';
import type { Services } from '../context';
import { endHoldAtSameAddress } from './delivery-hold';
import { jobEnqueued, type JobKind, type StoredJob } from './job-queue';
import { QueueWorker } from './queue-worker';
import { QUEUE_NAMES } from './queues';
import { moveJobsToTheirQueues } from './waiting-jobs';

/** How soon a retry that has come due is noticed. */
const POLL_MS = 2000;

/** Docker kills a process ten seconds after asking it to stop. */
const STOP_TIMEOUT_MS = 5000;

export interface JobHandler {
  kind: JobKind<unknown>;
  run: (services: Services, payload: unknown) => Promise<void>;
}

export function jobHandler<Payload>(
  kind: JobKind<Payload>,
  run: (services: Services, payload: Payload) => Promise<void>,
): JobHandler {
  return { kind, run: (services, payload) => run(services, payload as Payload) };
}

/** Runs a worker for every queue, and passes each job to the handler for its kind. */
export class JobWorker {
  private readonly workers = new Map<string, QueueWorker>();
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly services: Services,
    private readonly handlers: JobHandler[],
  ) {
    for (const queue of QUEUE_NAMES) {
      this.workers.set(queue, new QueueWorker(services, queue, (job) => this.run(job)));
    }
  }

  async start(): Promise<void> {
    const { db, config, broadcasts } = this.services;
    const kinds = this.handlers.map(({ kind }) => kind);
    await db.transaction((transaction) => moveJobsToTheirQueues(transaction, kinds));
    await endHoldAtSameAddress(db.manager, config);

    this.timer = setInterval(() => this.workers.forEach((worker) => worker.wake()), POLL_MS);
    broadcasts.on(jobEnqueued, (queue) => this.workers.get(queue)?.wake());
  }

  /** Waits a few seconds for running jobs. One that takes longer is retried after the next start. */
  async stop(): Promise<void> {
    clearInterval(this.timer);
    const stopped = Promise.all([...this.workers.values()].map((worker) => worker.stop()));
    await Promise.race([stopped, sleep(STOP_TIMEOUT_MS, undefined, { ref: false })]);
  }

  private run({ kind, payload }: StoredJob): Promise<void> {
    const handler = this.handlers.find((candidate) => candidate.kind.name === kind);
    if (!handler) throw new Error(`This release has no handler for the job ${kind}.`);
    return handler.run(this.services, payload);
  }
}
