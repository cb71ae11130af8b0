import type { Services } from '../context';
import { jobEnqueued, type JobKind, type StoredJob } from './job-queue';

/** How soon a retry that has come due is noticed. */
const POLL_MS = 2000;

type Handler<Payload> = (services: Services, payload: Payload) => Promise<void>;

/**
 * Runs jobs one at a time. pg-boss's own worker is not used: it takes one job a poll, and does not
 * await its bookkeeping, so a database outage would end the process with an unhandled rejection.
 */
export class JobWorker {
  private readonly handlers = new Map<string, Handler<never>>();
  private running: Promise<void> | undefined;
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly services: Services) {}

  handle<Payload>(kind: JobKind<Payload>, handler: Handler<Payload>): void {
    this.handlers.set(kind.name, handler);
  }

  start(): void {
    this.timer = setInterval(() => this.wake(), POLL_MS);
    this.services.broadcasts.on(jobEnqueued, () => this.wake());
  }

  /** Lets the job in hand finish. */
  async stop(): Promise<void> {
    clearInterval(this.timer);
    this.timer = undefined;
    await this.running;
  }

  private wake(): void {
    this.running ??= this.drain()
      .catch((err: unknown) => this.services.logger.warn({ err }, 'Could not reach the job queue'))
      .finally(() => (this.running = undefined));
  }

  private async drain(): Promise<void> {
    let foundOne = true;
    while (foundOne && this.timer)
      foundOne = await this.services.jobs.runNext((job) => this.run(job));
  }

  private run({ kind, payload }: StoredJob): Promise<void> {
    const handler = this.handlers.get(kind) as Handler<unknown> | undefined;
    if (!handler) throw new Error(`This release has no handler for the job ${kind}.`);
    return handler(this.services, payload);
  }
}
