// The embedded database has one connection, so a long transaction would keep everyone waiting.
// This lets other requests' reads run inside it, between its statements. A read's answer is kept
// only if it used no table that the transaction has written, so nobody sees uncommitted rows.
import { EventEmitter } from 'node:events';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { callbackify } from 'node:util';
import type { PoolClient, QueryConfig, QueryResult } from 'pg';
import type { DataSource, Driver, EntityManager } from 'typeorm';

type Connection = [client: Pick<PoolClient, 'query'>, release: (error?: Error) => void];
type Callback = (error: Error | null, result: QueryResult) => void;

interface WaitingRead {
  query: QueryConfig;
  /** With no result, the read waits for the connection as usual. */
  answer: (result?: QueryResult) => void;
}

interface Sharing {
  longTransactions: number;
  waiting: WaitingRead[];
}

const sharingByDriver = new WeakMap<Driver, Sharing>();

/** PostgreSQL counts the scans of each table, including those made by views and functions. */
const COUNT_SCANS_OF_WRITTEN_TABLES = `
  SELECT sum(seq_scan + coalesce(idx_scan, 0))::text AS scans FROM pg_stat_xact_user_tables
  WHERE relid IN (SELECT relation FROM pg_locks WHERE mode = 'RowExclusiveLock')`;

/** A read-only transaction stops writes, but not a COMMIT or a function such as `pg_notify`. */
function looksLikeRead({ text }: QueryConfig): boolean {
  return /^\s*(SELECT|WITH)\b/.test(text) && !/;|\bpg_/.test(text);
}

/** Stands in for the connection, and takes the real one only for what cannot run as a read. */
class DeferredConnection extends EventEmitter {
  private real?: Promise<Connection>;

  constructor(
    private readonly sharing: Sharing,
    private readonly obtain: () => Promise<Connection>,
  ) {
    super();
  }

  /** TypeORM awaits a statement, and `readPrepared` passes a callback. */
  query(given: string | QueryConfig, second?: unknown[] | Callback): Promise<QueryResult> | void {
    if (typeof second !== 'function') return this.run(given, second);
    callbackify(() => this.run(given))(second);
  }

  private async run(given: string | QueryConfig, values?: unknown[]): Promise<QueryResult> {
    // A prepared statement's name is dropped, because this connection is never used again.
    const query =
      typeof given === 'string'
        ? { text: given, values }
        : { text: given.text, values: given.values };
    if (!this.real && this.sharing.longTransactions > 0 && looksLikeRead(query)) {
      const result = await new Promise<QueryResult | undefined>((answer) => {
        this.sharing.waiting.push({ query, answer });
      });
      if (result) return result;
    }
    const [client] = await (this.real ??= this.obtain());
    return client.query(query);
  }

  release(error?: Error): void {
    // A failure to connect has already been thrown from `query`.
    this.real?.then(([, release]) => release(error)).catch(() => undefined);
  }
}

/** Makes `runLongTransaction` share its connection. Only a database with just one needs that. */
export function shareLongTransactions({ driver }: DataSource): void {
  const sharing: Sharing = { longTransactions: 0, waiting: [] };
  sharingByDriver.set(driver, sharing);
  const obtain = driver.obtainMasterConnection.bind(driver) as () => Promise<Connection>;

  driver.obtainMasterConnection = async () => {
    if (sharing.longTransactions === 0) return obtain();
    const deferred = new DeferredConnection(sharing, obtain);
    return [deferred, (error?: Error) => deferred.release(error)];
  };
}

/**
 * Runs a transaction in which `work` calls `giveWay` between its statements. Others' reads then run
 * under this transaction's settings, so `work` must not change any. Their `now()` is when it began, so
 * it should last no more than a few seconds.
 */
export async function runLongTransaction<Result>(
  db: DataSource,
  work: (transaction: EntityManager, giveWay: () => Promise<void>) => Promise<Result>,
): Promise<Result> {
  const sharing = sharingByDriver.get(db.driver);
  if (!sharing) return db.transaction((transaction) => work(transaction, nextTurn));

  sharing.longTransactions += 1;
  try {
    return await db.transaction((transaction) =>
      work(transaction, () => serveWaitingReads(transaction, sharing.waiting)),
    );
  } finally {
    sharing.longTransactions -= 1;
    for (const { answer } of sharing.waiting.splice(0)) answer();
  }
}

/** Reads that arrive meanwhile wait for the next pause, so that the transaction still advances. */
async function serveWaitingReads(
  transaction: EntityManager,
  waiting: WaitingRead[],
): Promise<void> {
  await nextTurn();
  const client = (await transaction.queryRunner?.connect()) as PoolClient;
  for (const { query, answer } of waiting.splice(0)) {
    answer(await readCommittedRows(client, query).catch(() => undefined));
  }
}

async function readCommittedRows(
  client: PoolClient,
  query: QueryConfig,
): Promise<QueryResult | undefined> {
  const countScans = async (): Promise<string | undefined> =>
    (await client.query<{ scans: string }>(COUNT_SCANS_OF_WRITTEN_TABLES)).rows[0]?.scans;

  await client.query('SAVEPOINT shared_read; SET LOCAL transaction_read_only = on');
  try {
    const scansBefore = await countScans();
    const result = await client.query(query);
    return (await countScans()) === scansBefore ? result : undefined;
  } finally {
    await client.query('ROLLBACK TO shared_read; RELEASE shared_read');
  }
}
