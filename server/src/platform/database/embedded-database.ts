import fs from 'node:fs';
import { PGlite } from '@electric-sql/pglite';
import { createPgConfig } from '@electric-sql/pglite/node-postgres';
import { BROADCAST_CHANNEL } from '../events/broadcasts';
import {
  assertCompatibleVersion,
  embeddedDatabaseDir,
  flushFilesToDisk,
  lockDataFolder,
  restoreEmptyFolders,
} from './data-folder';
import { connectDataSource } from './data-source';
import type { Database, DatabaseModel } from './database';
import { openDurablePglite } from './durable-pglite';
import { shareLongTransactions } from './long-transaction';
import { durableDiskExtension } from './pglite-disk';
import { prepareDataFolder } from './private-folder';
import { TIME_LIMITS } from './time-limits';

/** PGlite has only one connection. A pool of one makes transactions queue, not interleave. */
const POOL = {
  max: 1,
  idleTimeoutMillis: 0,
  connectionTimeoutMillis: TIME_LIMITS.embeddedConnection * 1000,
};

export async function openEmbeddedDatabase(
  dataDir: string,
  model: DatabaseModel,
): Promise<Database> {
  const unlock = lockDataFolder(dataDir);
  try {
    const databaseDir = embeddedDatabaseDir(dataDir);
    if (!fs.existsSync(databaseDir)) await createDatabase(databaseDir);
    prepareDataFolder(dataDir);
    assertCompatibleVersion(databaseDir);
    restoreEmptyFolders(databaseDir);

    const pglite = await openDurablePglite(databaseDir);
    const extra = Object.assign({}, createPgConfig(pglite), POOL);
    const dataSource = await connectDataSource(model, { extra });
    shareLongTransactions(dataSource);

    return {
      dataSource,
      async listen(broadcasts) {
        await pglite.listen(BROADCAST_CHANNEL, (payload) => broadcasts.receive(payload));
      },
      async close() {
        await dataSource.destroy();
        await pglite.close();
        unlock();
      },
    };
  } catch (error) {
    unlock();
    throw error;
  }
}

/** Builds the database in a temporary folder, so that an interruption leaves no half-made one. */
async function createDatabase(databaseDir: string): Promise<void> {
  const unfinished = `${databaseDir}.new`;
  fs.rmSync(unfinished, { recursive: true, force: true });
  fs.mkdirSync(unfinished, { mode: 0o700 });
  const pglite = await PGlite.create(unfinished, {
    extensions: { disk: durableDiskExtension(unfinished) },
  });
  await pglite.close();
  flushFilesToDisk(unfinished);
  fs.renameSync(unfinished, databaseDir);
}
