import { PGlite } from '@electric-sql/pglite';
import { pg_trgm } from '@electric-sql/pglite/contrib/pg_trgm';
import { OperatorError } from '../operator-error';
import { damagedDatabase } from './data-folder';
import { durableDiskExtension, stopProcess } from './pglite-disk';
import { PgliteUpkeep, removeSpareWalFiles, WAL_SETTINGS } from './pglite-upkeep';
import { SESSION_SETTINGS } from './session-settings';

const SETTINGS = { ...SESSION_SETTINGS, ...WAL_SETTINGS, wal_sync_method: 'fsync' };

/** PGlite's default -F turns fsync off. It is removed, or a power cut could lose committed rows. */
const START_PARAMS = [
  ...PGlite.defaultStartParams.filter((param) => param !== '-F'),
  ...Object.entries(SETTINGS).flatMap(([name, value]) => ['-c', `${name}=${value}`]),
];

/** Opens PGlite so that it syncs each commit, keeps its files small, and reports fatal errors. */
export async function openDurablePglite(databaseDir: string): Promise<PGlite> {
  const upkeep = new PgliteUpkeep();
  let isOpen = false;
  let fatalMessage: string | undefined;

  const disk = durableDiskExtension(databaseDir, {
    onWalWrite: (bytes) => upkeep.countWal(bytes),
    onAbort() {
      if (isOpen)
        stopProcess(`The embedded database stopped (${fatalMessage}); start the site again.`);
    },
  });
  const pglite = await PGlite.create(databaseDir, {
    startParams: START_PARAMS,
    extensions: { pg_trgm, disk },
    onStderr(line) {
      fatalMessage = /(?:FATAL|PANIC|^postgres): +(.+)/.exec(line)?.[1] ?? fatalMessage;
      return false;
    },
  }).catch((error: unknown) => {
    throw fatalMessage ? explainFailedStart(databaseDir, fatalMessage) : error;
  });
  isOpen = true;

  await removeSpareWalFiles(pglite, databaseDir);
  upkeep.attach(pglite);
  return pglite;
}

function explainFailedStart(databaseDir: string, fatalMessage: string): OperatorError {
  if (!fatalMessage.includes('Permission denied'))
    return damagedDatabase(databaseDir, fatalMessage);
  return new OperatorError(
    `Cannot open the database in ${databaseDir} (${fatalMessage}); give all its files to the user who runs the site.`,
  );
}
