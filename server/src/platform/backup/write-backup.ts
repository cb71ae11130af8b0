import { createHash } from 'node:crypto';
import { pipeline, Readable } from 'node:stream';
import { createGzip } from 'node:zlib';
import { escapeIdentifier } from 'pg';
import type { DataSource, EntityManager } from 'typeorm';
import { executedMigrations } from '../database/migrate';
import { listWaitingJobs } from '../jobs/waiting-jobs';
import {
  BACKUP_FORMAT,
  BACKUP_VERSION,
  PORTABLE_TEXT,
  type BackupHeader,
  type ReportProgress,
} from './backup-format';
import { describeSiteTables, type SiteTable } from './site-tables';

const ROWS_AT_ONCE = 500;
const PICTURES_AT_ONCE = 10;

/** The whole site at one instant. It holds a connection until it is read to the end or destroyed. */
export function streamBackup(db: DataSource, report?: ReportProgress): Readable {
  const text = Readable.from(withChecksum(readSnapshot(db, report)), { objectMode: false });
  // A failure destroys the stream that is returned, which is how its reader hears of it.
  return pipeline(text, createGzip(), () => undefined);
}

function line(entry: object): string {
  return `${JSON.stringify(entry)}\n`;
}

async function* withChecksum(text: AsyncIterable<string>): AsyncGenerator<string> {
  const hash = createHash('sha256');
  for await (const lines of text) {
    hash.update(lines);
    yield lines;
  }
  yield line({ sha256: hash.digest('hex') });
}

async function* readSnapshot(db: DataSource, report?: ReportProgress): AsyncGenerator<string> {
  const runner = db.createQueryRunner();
  try {
    await runner.startTransaction('REPEATABLE READ');
    await runner.query(PORTABLE_TEXT);
    yield* readSite(runner.manager, report);
  } finally {
    // Nothing was written, and a connection that broke has nothing to roll back.
    await runner.rollbackTransaction().catch(() => undefined);
    await runner.release();
  }
}

async function* readSite(snapshot: EntityManager, report?: ReportProgress): AsyncGenerator<string> {
  const tables = await describeSiteTables(snapshot);
  const header: BackupHeader = {
    format: BACKUP_FORMAT,
    version: BACKUP_VERSION,
    createdAt: new Date().toISOString(),
    migrations: await executedMigrations(snapshot),
    rows: await countRows(snapshot, tables),
  };
  yield line(header);

  let rowsDone = 0;
  for (const table of tables) {
    yield line({ table: table.name, columns: table.columns.map(({ name }) => name) });
    for await (const rows of readRows(snapshot, table)) {
      yield `${rows.join('\n')}\n`;
      rowsDone += rows.length;
      report?.(rowsDone, header.rows);
    }
  }
  for (const job of await listWaitingJobs(snapshot)) yield line(job);
}

async function countRows(snapshot: EntityManager, tables: SiteTable[]): Promise<number> {
  const counts = tables.map(({ name }) => `(SELECT count(*) FROM ${escapeIdentifier(name)})`);
  const [sum] = await snapshot.query<[{ rows: string }]>(`SELECT ${counts.join(' + ')} AS rows`);
  return Number(sum.rows);
}

/** Batches of rows, each already a line of JSON. */
async function* readRows(snapshot: EntityManager, table: SiteTable): AsyncGenerator<string[]> {
  const cells = table.columns.map(({ name }) => `${escapeIdentifier(name)}::text`);
  const holdsPictures = table.columns.some(({ type }) => type === 'bytea');
  const batchSize = holdsPictures ? PICTURES_AT_ONCE : ROWS_AT_ONCE;

  await snapshot.query(
    `DECLARE backup_rows NO SCROLL CURSOR FOR
     SELECT to_json(ARRAY[${cells.join(', ')}])::text AS json FROM ${escapeIdentifier(table.name)}`,
  );
  for (;;) {
    const rows = await snapshot.query<{ json: string }[]>(`FETCH ${batchSize} FROM backup_rows`);
    if (rows.length === 0) break;
    yield rows.map(({ json }) => json);
  }
  await snapshot.query('CLOSE backup_rows');
}
