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
import { realDisk } from './pglite-disk';
import { prepareDataFolder } from './private-folder';
import { TIME_LIMITS } from './time-limits';

/** PGlite is one connection. A pool of one makes transactions queue instead of interleaving. */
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

    const lite = await openDurablePglite(databaseDir);
    const extra = Object.assign({}, createPgConfig(lite), POOL);
    const dataSource = await connectDataSource(model, { extra });

    return {
      dataSource,
      async listen(broadcasts) {
        await lite.listen(BROADCAST_CHANNEL, (payload) => broadcasts.receive(payload));
      },
      async close() {
        await dataSource.destroy();
        await lite.close();
        unlock();
      },
    };
  } catch (error) {
    unlock();
    throw error;
  }
}

/** Builds the database aside, so that an interrupted first start leaves no half-made one. */
async function createDatabase(databaseDir: string): Promise<void> {
  const unfinished = `${databaseDir}.new`;
  fs.rmSync(unfinished, { recursive: true, force: true });
  fs.mkdirSync(unfinished, { mode: 0o700 });
  const lite = await PGlite.create(unfinished, { extensions: { disk: realDisk(unfinished) } });
  await lite.close();
  flushFilesToDisk(unfinished);
  fs.renameSync(unfinished, databaseDir);
}
