import PgBoss from 'pg-boss';
import type { DataSource, EntityManager } from 'typeorm';
import { takeTurn } from '../database/advisory-locks';
import { Topic } from '../events/broadcasts';
import type { Logger } from '../logger';
import { pooledConnection, transactionConnection } from './boss-connection';

const QUEUE = 'jobs';

/** The waits double from two seconds, so fourteen retries span more than half a day. */
const RETRIES = { retryLimit: 14, retryDelay: 2, retryBackoff: true, expireInSeconds: 120 };

/** Wakes the workers of every process, which otherwise look only now and then. */
export const jobEnqueued = new Topic<null>('jobEnqueued');

/** A kind of work for later. Its name and payload are stored, so both must stay readable. */
export class JobKind<Payload> {
  /** Only carries the type. */
  declare readonly payload: Payload;

  constructor(readonly name: string) {}
}

export interface StoredJob {
  kind: string;
  payload: unknown;
}

export class JobQueue {
  private readonly boss: PgBoss;

  constructor(
    private readonly db: DataSource,
    private readonly logger: Logger,
  ) {
    this.boss = new PgBoss({
      db: pooledConnection(db),
      schedule: false,
      // Payloads can hold addresses, and the privacy page promises that they soon go.
      archiveCompletedAfterSeconds: 3600,
      deleteAfterDays: 1,
    });
    this.boss.on('error', (err) => logger.warn({ err }, 'Could not tidy the job queue'));
  }

  async start(): Promise<void> {
    await this.boss.start();
    // Two processes that create the queue at once would deadlock.
    await this.db.transaction(async (transaction) => {
      await takeTurn(transaction, 'setUp');
      await new PgBoss({ db: transactionConnection(transaction) }).createQueue(QUEUE);
    });
  }

  stop(): Promise<void> {
    return this.boss.stop({ graceful: false });
  }

  /** The job exists only if the transaction commits. */
  enqueue<Payload>(
    transaction: EntityManager,
    kind: JobKind<Payload>,
    payload: Payload,
  ): Promise<void> {
    return this.enqueueAll(transaction, kind, [payload]);
  }

  enqueueAll<Payload>(
    transaction: EntityManager,
    kind: JobKind<Payload>,
    payloads: Payload[],
    { delaySeconds = 0 } = {},
  ): Promise<void> {
    const stored = payloads.map((payload) => ({ kind: kind.name, payload }));
    return this.enqueueStored(transaction, stored, `${delaySeconds} seconds`);
  }

  /** `startAfter` is an instant in UTC or a PostgreSQL interval. */
  async enqueueStored(
    transaction: EntityManager,
    stored: StoredJob[],
    startAfter: string,
  ): Promise<void> {
    if (stored.length === 0) return;
    const jobs = stored.map((data) => ({ ...RETRIES, name: QUEUE, data, startAfter }));
    await this.boss.insert(jobs, { db: transactionConnection(transaction) });
    await jobEnqueued.publish(transaction, null);
  }

  /** Takes one due job, which no other process will get, and runs it. False if there was none. */
  async runNext(run: (job: StoredJob) => Promise<void>): Promise<boolean> {
    const [job] = await this.boss.fetch<StoredJob>(QUEUE);
    if (!job) return false;
    try {
      await run(job.data);
    } catch (err) {
      this.logger.warn(
        { err, job: job.data.kind },
        'A job failed; it is retried for about half a day',
      );
      await this.boss.fail(QUEUE, job.id);
      return true;
    }
    await this.boss.complete(QUEUE, job.id);
    return true;
  }
}
