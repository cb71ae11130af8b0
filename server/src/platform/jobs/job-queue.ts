import PgBoss from 'pg-boss';
import type { DataSource, EntityManager } from 'typeorm';
import { acquireLock } from '../database/advisory-locks';
import { revokeOtherRolesPrivileges } from '../database/revoke-privileges';
import { Topic } from '../events/broadcasts';
import type { Logger } from '../logger';
import { pooledConnection, transactionConnection } from './pg-boss-connection';
import { QUEUE_NAMES, type QueueName } from './queues';

/** The waits double from two seconds, so fourteen retries span more than half a day. */
const RETRIES = { retryLimit: 14, retryDelay: 2, retryBackoff: true, expireInSeconds: 120 };

/** A larger batch of jobs gets a lower priority, so that it does not delay other users' jobs. */
const MAX_ORDINARY_BATCH = 10;

/** How long an overdue job is kept before it is dropped. This matches pg-boss's default. */
const RETENTION_MS = 14 * 24 * 3_600_000;

/** Wakes a queue's workers in every process, so that they need not wait for their next poll. */
export const jobEnqueued = new Topic<QueueName>('jobEnqueued');

/**
 * A kind of background job. Its name and payload are stored, so later releases must accept both.
 */
export class JobKind<Payload> {
  /** Every kind that has been declared, so that one with no handler can be found. */
  static readonly all: JobKind<unknown>[] = [];

  /** This exists only for the type checker, and has no value at run time. */
  declare readonly payload: Payload;

  constructor(
    readonly name: string,
    readonly queue: QueueName = 'mail',
  ) {
    JobKind.all.push(this);
  }
}

export interface StoredJob {
  kind: string;
  payload: unknown;
}

export interface TakenJob extends StoredJob {
  id: string;
  queue: QueueName;
}

export interface RestoredJob {
  job: StoredJob;
  queue: QueueName;
  dueAt: string;
}

export class JobQueue {
  private readonly connection: PgBoss.Db;
  private readonly boss: PgBoss;

  constructor(
    private readonly db: DataSource,
    logger: Logger,
  ) {
    this.connection = pooledConnection(db);
    this.boss = new PgBoss({
      db: this.connection,
      schedule: false,
      // Payloads can hold email addresses, and the privacy page promises to delete them soon.
      archiveCompletedAfterSeconds: 3600,
      deleteAfterDays: 1,
    });
    this.boss.on('error', (err) => logger.warn({ err }, 'Could not tidy the job queue'));
  }

  async start(): Promise<void> {
    await this.boss.start();
    // Two processes that create a queue at once would deadlock.
    await this.db.transaction(async (transaction) => {
      await acquireLock(transaction, 'setUp');
      const boss = new PgBoss({ db: transactionConnection(transaction) });
      for (const name of QUEUE_NAMES) await boss.createQueue(name);
      await revokeOtherRolesPrivileges(transaction);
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

  async enqueueAll<Payload>(
    transaction: EntityManager,
    kind: JobKind<Payload>,
    payloads: Payload[],
    { delaySeconds = 0 } = {},
  ): Promise<void> {
    if (payloads.length === 0) return;
    const jobs = payloads.map((payload) => ({
      ...RETRIES,
      name: kind.queue,
      data: { kind: kind.name, payload },
      priority: payloads.length > MAX_ORDINARY_BATCH ? -1 : 0,
      startAfter: `${delaySeconds} seconds`,
    }));
    await this.boss.insert(jobs, { db: transactionConnection(transaction) });
    await jobEnqueued.publish(transaction, kind.queue);
  }

  async enqueueRestored(
    transaction: EntityManager,
    { job, queue, dueAt }: RestoredJob,
  ): Promise<void> {
    // Count retention from now at the earliest, or an old backup's jobs would be dropped at once.
    const keepUntil = new Date(Math.max(Date.now(), Date.parse(dueAt)) + RETENTION_MS);
    const restored = { ...RETRIES, name: queue, data: job, startAfter: dueAt, keepUntil };
    await this.boss.insert([restored], { db: transactionConnection(transaction) });
  }

  /** Takes one due job, which no other process will get. */
  async take(queue: QueueName): Promise<TakenJob | undefined> {
    const [job] = await this.boss.fetch<StoredJob>(queue);
    return job && { ...job.data, id: job.id, queue };
  }

  async complete({ queue, id }: TakenJob): Promise<void> {
    await this.boss.complete(queue, id);
  }

  async retryLater({ queue, id }: TakenJob): Promise<void> {
    await this.boss.fail(queue, id);
  }

  /** Whether deliveries are on hold at this address. Like polling, it bypasses the SQL counter. */
  async isHeldAt(publicUrl: string | undefined): Promise<boolean> {
    const { rows } = await this.connection.executeSql(
      'SELECT id FROM delivery_hold WHERE (backup_public_url = $1) IS NOT TRUE',
      [publicUrl],
    );
    return rows.length > 0;
  }
}
