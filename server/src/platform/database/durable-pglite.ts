import { PGlite } from '@electric-sql/pglite';
import { pg_trgm } from '@electric-sql/pglite/contrib/pg_trgm';
import { OperatorError } from '../operator-error';
import { damagedDatabase } from './data-folder';
import { realDisk, stopProcess } from './pglite-disk';
import { PgliteUpkeep, removeSpareWalFiles, WAL_SETTINGS } from './pglite-upkeep';
import { SESSION_SETTINGS } from './session-settings';

const SETTINGS = { ...SESSION_SETTINGS, ...WAL_SETTINGS, wal_sync_method: 'fsync' };

/** PGlite turns fsync off with -F, so that a power cut could lose committed rows. */
const START_PARAMS = [
  ...PGlite.defaultStartParams.filter((param) => param !== '-F'),
  ...Object.entries(SETTINGS).flatMap(([name, value]) => ['-c', `${name}=${value}`]),
];

/** Opens PGlite so that it syncs each commit, keeps its files small, and says why if it must stop. */
export async function openDurablePglite(databaseDir: string): Promise<PGlite> {
  const upkeep = new PgliteUpkeep();
  let isOpen = false;
  let complaint: string | undefined;

  const disk = realDisk(databaseDir, {
    onWalWrite: (bytes) => upkeep.countWal(bytes),
    onAbort() {
      if (isOpen)
        stopProcess(`The embedded database stopped (${complaint}); start the site again.`);
    },
  });
  const lite = await PGlite.create(databaseDir, {
    startParams: START_PARAMS,
    extensions: { pg_trgm, disk },
    onStderr(line) {
      complaint = /(?:FATAL|PANIC|^postgres): +(.+)/.exec(line)?.[1] ?? complaint;
      return false;
    },
  }).catch((error: unknown) => {
    throw complaint ? explainFailedStart(databaseDir, complaint) : error;
  });
  isOpen = true;

  await removeSpareWalFiles(lite, databaseDir);
  upkeep.attach(lite);
  return lite;
}

function explainFailedStart(databaseDir: string, complaint: string): OperatorError {
  if (!complaint.includes('Permission denied')) return damagedDatabase(databaseDir, complaint);
  return new OperatorError(
    `Cannot open the database in ${databaseDir} (${complaint}); give all its files to the user who runs the site.`,
  );
}
