import { createHash } from 'node:crypto';
import { RateLimiterPostgres, RateLimiterRes } from 'rate-limiter-flexible';
import { LessThan, type DataSource } from 'typeorm';
import { Refusal } from '../refusal';
import { ThrottleEntity } from './throttle.entity';

const MS_PER_MINUTE = 60_000;

/**
 * A rate limit. It counts in the database, so it covers aliased fields and other processes too. It
 * takes a connection of its own, so never call it inside a transaction.
 */
export class Throttle {
  constructor(
    private readonly name: string,
    readonly allowance: { attempts: number; minutes: number },
  ) {}

  /** Counts attempts by `subject`, and refuses them if they are too many. */
  async consume(db: DataSource, subject: string, attempts = 1): Promise<void> {
    try {
      await this.limiter(db).consume(keyOf(subject), attempts);
    } catch (outcome) {
      if (!(outcome instanceof RateLimiterRes)) throw outcome;
      const minutes = Math.max(1, Math.ceil(outcome.msBeforeNext / MS_PER_MINUTE));
      throw new Refusal({ code: 'RATE_LIMITED', messageKey: 'rateLimited', params: { minutes } });
    }
  }

  /** A job checks with this and calls `count` when it is done, so that its retries are not counted. */
  async isUsedUp(db: DataSource, subject: string): Promise<boolean> {
    const used = await this.limiter(db).get(keyOf(subject));
    return used !== null && used.remainingPoints <= 0;
  }

  async count(db: DataSource, subject: string): Promise<void> {
    await this.limiter(db).penalty(keyOf(subject));
  }

  /** Takes back one counted attempt, such as a password that turned out to be right. */
  async refund(db: DataSource, subject: string): Promise<void> {
    await this.limiter(db).reward(keyOf(subject));
  }

  async reset(db: DataSource, subject: string): Promise<void> {
    await this.limiter(db).delete(keyOf(subject));
  }

  private limiter(db: DataSource): RateLimiterPostgres {
    return new RateLimiterPostgres({
      storeClient: db,
      storeType: 'typeorm',
      tableName: 'throttles',
      tableCreated: true,
      clearExpiredByTimeout: false,
      keyPrefix: this.name,
      points: this.allowance.attempts,
      duration: this.allowance.minutes * 60,
    });
  }
}

/** The subject is hashed, so that any text fits the column and the table stores no addresses. */
function keyOf(subject: string): string {
  return createHash('sha256').update(subject).digest('base64url');
}

export async function deleteExpiredThrottles(db: DataSource): Promise<void> {
  await db.manager.delete(ThrottleEntity, { expire: LessThan(String(Date.now())) });
}
