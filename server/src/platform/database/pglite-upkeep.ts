import fs from 'node:fs';
import path from 'node:path';
import { protocol, type messages, type PGlite } from '@electric-sql/pglite';

const CHECKPOINT_AFTER_BYTES = 32 * 1024 * 1024;

export const WAL_SETTINGS = {
  min_wal_size: '32MB',
  max_wal_size: '64MB',
  // Nothing replicates, and at this level building a table or an index writes no WAL.
  wal_level: 'minimal',
  max_wal_senders: '0',
};

/** This is the threshold that PostgreSQL's autovacuum uses by default. */
const TABLES_TO_VACUUM = `
  SELECT relid::regclass::text FROM pg_stat_all_tables WHERE n_dead_tup > 50 + 0.2 * n_live_tup`;

/**
 * PGlite has neither PostgreSQL's checkpointer nor its autovacuum, so its write-ahead log (WAL) and
 * dead rows would grow for ever. This does both jobs whenever enough WAL has been written.
 */
export class PgliteUpkeep {
  private walBytes = 0;
  private isVacuumDue = false;

  countWal(bytes: number): void {
    this.walBytes += bytes;
  }

  /**
   * Runs any due upkeep after each statement. A timer would not work, because a restore or a bulk
   * action holds the only connection until it ends.
   */
  attach(pglite: PGlite): void {
    const execute = pglite.execProtocolStream.bind(pglite);
    pglite.execProtocolStream = async (...args) => {
      const answers = await execute(...args);
      const last = answers.at(-1);
      if (last?.name === 'readyForQuery') {
        await this.runWhatIsDue(pglite, (last as messages.ReadyForQueryMessage).status);
      }
      return answers;
    };
  }

  /** `status` is I outside a transaction, T inside one, and E in one that has failed. */
  private async runWhatIsDue(pglite: PGlite, status: string): Promise<void> {
    if (status !== 'E') await this.checkpointIfDue(pglite);
    if (status !== 'I' || !this.isVacuumDue) return;
    await run(pglite, 'SELECT pg_stat_force_next_flush()');
    for (const table of await run(pglite, TABLES_TO_VACUUM)) {
      await run(pglite, `VACUUM ${table}`);
      await this.checkpointIfDue(pglite);
    }
    this.isVacuumDue = false;
  }

  private async checkpointIfDue(pglite: PGlite): Promise<void> {
    if (this.walBytes < CHECKPOINT_AFTER_BYTES) return;
    await run(pglite, 'CHECKPOINT');
    this.walBytes = 0;
    this.isVacuumDue = true;
  }
}

/**
 * Runs a statement and returns its first column. It bypasses PGlite's query queue, which the caller
 * may be blocking.
 */
async function run(pglite: PGlite, statement: string): Promise<string[]> {
  // The caller's own statement has succeeded, so a failure here must not make it fail.
  const options = { throwOnError: false };
  const answer = await pglite.execProtocol(protocol.serialize.query(statement), options);
  return answer.messages
    .filter(({ name }) => name === 'dataRow')
    .map((row) => String((row as messages.DataRowMessage).fields[0]));
}

/**
 * Deletes all but three of the old WAL files that PostgreSQL keeps for reuse. A database that once
 * ran with a larger `max_wal_size` may have 1 GB of them.
 */
export async function removeSpareWalFiles(pglite: PGlite, databaseDir: string): Promise<void> {
  const [current] = await run(pglite, 'SELECT pg_walfile_name(pg_current_wal_insert_lsn())');
  const folder = path.join(databaseDir, 'pg_wal');
  const names = fs.readdirSync(folder).filter((name) => /^[0-9A-F]{24}$/.test(name));
  const spare = names.filter((name) => current && name > current).sort();
  for (const name of spare.slice(3)) fs.rmSync(path.join(folder, name));
}
