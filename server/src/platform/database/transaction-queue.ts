import type { DataSource, EntityManager } from 'typeorm';
import type { IsolationLevel } from 'typeorm/driver/types/IsolationLevel';
import { LOCK_TIMEOUT_CODE } from './outage';
import { DatabaseTimeout, TIME_LIMITS } from './time-limits';

type Work<Result> = (transaction: EntityManager) => Promise<Result>;

/**
 * Keeps one held lock from stopping the whole site. A transaction holds its connection while it
 * waits for a lock, so only some of the pool may run transactions, and reads always have the rest.
 */
class TransactionQueue {
  private readonly waiting = new Set<() => void>();
  private jammedUntil = 0;

  constructor(
    private readonly manager: EntityManager,
    private freeSlots: number,
  ) {}

  async run<Result>(isolation: IsolationLevel | undefined, work: Work<Result>): Promise<Result> {
    await this.enter();
    const limitedWork: Work<Result> = async (transaction) => {
      // A lock wait has just timed out and others are queuing. Give up on locks quickly, so that
      // transactions waiting for the stuck row do not hold up writes to other rows.
      if (performance.now() < this.jammedUntil && this.waiting.size > 0) {
        await transaction.query(`SET LOCAL lock_timeout = '${TIME_LIMITS.lockUnderContention}s'`);
      }
      return work(transaction);
    };
    try {
      return await (isolation
        ? this.manager.transaction(isolation, limitedWork)
        : this.manager.transaction(limitedWork));
    } catch (error) {
      if ((error as { code?: string }).code === LOCK_TIMEOUT_CODE) {
        this.jammedUntil = performance.now() + TIME_LIMITS.lock * 1000;
      }
      throw error;
    } finally {
      this.leave();
    }
  }

  private enter(): Promise<void> {
    if (this.freeSlots > 0) {
      this.freeSlots -= 1;
      return Promise.resolve();
    }
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => {
        this.waiting.delete(admit);
        reject(new DatabaseTimeout('no connection came free in time'));
      }, TIME_LIMITS.serverConnection * 1000);
      const admit = (): void => {
        this.waiting.delete(admit);
        clearTimeout(timer);
        resolve();
      };
      this.waiting.add(admit);
    });
  }

  private leave(): void {
    const [admitNext] = this.waiting;
    if (admitNext) admitNext();
    else this.freeSlots += 1;
  }
}

/** Makes `db.transaction` wait while `places` transactions are already running. */
export function queueTransactions(db: DataSource, places: number): void {
  const queue = new TransactionQueue(db.manager, places);
  db.transaction = <Result>(
    ...args: [Work<Result>] | [IsolationLevel, Work<Result>]
  ): Promise<Result> => (args.length === 1 ? queue.run(undefined, ...args) : queue.run(...args));
}
