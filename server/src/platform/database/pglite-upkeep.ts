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

/** Autovacuum's own rule. */
const TABLES_TO_VACUUM = `
  SELECT relid::regclass::text FROM pg_stat_all_tables WHERE n_dead_tup > 50 + 0.2 * n_live_tup`;

/**
 * PGlite has neither PostgreSQL's checkpointer nor its autovacuum, so its write-ahead log (WAL) and
 * its dead rows would only grow. This does their work between statements, by how much was written.
 */
export class PgliteUpkeep {
  private walBytes = 0;
  private isVacuumDue = false;

  countWal(bytes: number): void {
    this.walBytes += bytes;
  }

  /** A timer would not do: a restore or a bulk action holds the only connection until it ends. */
  attach(lite: PGlite): void {
    const execute = lite.execProtocolStream.bind(lite);
    lite.execProtocolStream = async (...args) => {
      const answers = await execute(...args);
      const last = answers.at(-1);
      if (last?.name === 'readyForQuery') {
        await this.runWhatIsDue(lite, (last as messages.ReadyForQueryMessage).status);
      }
      return answers;
    };
  }

  /** `status` is I outside a transaction, T inside one, and E in one that has failed. */
  private async runWhatIsDue(lite: PGlite, status: string): Promise<void> {
    if (status !== 'E') await this.checkpointIfDue(lite);
    if (status !== 'I' || !this.isVacuumDue) return;
    await run(lite, 'SELECT pg_stat_force_next_flush()');
    for (const table of await run(lite, TABLES_TO_VACUUM)) {
      await run(lite, `VACUUM ${table}`);
      await this.checkpointIfDue(lite);
    }
    this.isVacuumDue = false;
  }

  private async checkpointIfDue(lite: PGlite): Promise<void> {
    if (this.walBytes < CHECKPOINT_AFTER_BYTES) return;
    await run(lite, 'CHECKPOINT');
    this.walBytes = 0;
    this.isVacuumDue = true;
  }
}

/** Returns the first column. It goes round PGlite's own queue, in which the caller may be waiting. */
async function run(lite: PGlite, statement: string): Promise<string[]> {
  // The caller's own statement has succeeded, so a failure here must not be reported as its.
  const options = { throwOnError: false };
  const answer = await lite.execProtocol(protocol.serialize.query(statement), options);
  return answer.messages
    .filter(({ name }) => name === 'dataRow')
    .map((row) => String((row as messages.DataRowMessage).fields[0]));
}

/** PostgreSQL keeps old WAL files to write over later. Under a larger limit it may have kept 1 GB. */
export async function removeSpareWalFiles(lite: PGlite, databaseDir: string): Promise<void> {
  const [current] = await run(lite, 'SELECT pg_walfile_name(pg_current_wal_insert_lsn())');
  const folder = path.join(databaseDir, 'pg_wal');
  const names = fs.readdirSync(folder).filter((name) => /^[0-9A-F]{24}$/.test(name));
  const spare = names.filter((name) => current && name > current).sort();
  for (const name of spare.slice(3)) fs.rmSync(path.join(folder, name));
}
