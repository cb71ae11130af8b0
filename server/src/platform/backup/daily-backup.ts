import fs from 'node:fs/promises';
import path from 'node:path';
import { tryLock } from 'fs-native-extensions';
import type { Services } from '../context';
import { BackupFailureEntity } from './backup-failure.entity';
import {
  backupFolder,
  deleteUnfinished,
  listDailyBackups,
  makeBackupFolder,
  todaysBackupName,
} from './backup-folder';
import { assertRoom, backupOptionsForRunningSite } from './disk-space';
import { explainWriteFailure, saveBackup } from './save-backup';

const BACKUPS_KEPT = 7;

/**
 * Makes today's backup unless the folder already has it. Returns false on failure. The files are
 * the only record of what is done, so a restart, a restore or an emptied folder cannot confuse it.
 */
export async function backUpIfDue(services: Services, signal?: AbortSignal): Promise<boolean> {
  const { db, config, logger } = services;
  const folder = backupFolder(config);
  try {
    if (await hasTodaysBackup(folder)) return true;
    await makeBackupFolder(folder);
    await unlessLocked(`${folder}.lock`, async () => {
      if (!(await hasTodaysBackup(folder))) await saveAndPrune(services, folder, signal);
    });
    return true;
  } catch (error) {
    if (signal?.aborted) return false;
    const err = explainWriteFailure(error, folder);
    logger.error({ err }, 'The daily backup failed');
    const reason = err instanceof Error ? err.message : String(err);
    const failure = { id: true, failedAt: new Date(), reason };
    await db.manager.upsert(BackupFailureEntity, failure, ['id']);
    return false;
  }
}

async function hasTodaysBackup(folder: string): Promise<boolean> {
  const [latest] = await listDailyBackups(folder);
  return latest?.name === todaysBackupName();
}

/** Runs `work` unless another process holds the lock file. A process that dies loses its lock. */
async function unlessLocked(lockFile: string, work: () => Promise<void>): Promise<void> {
  const handle = await fs.open(lockFile, 'a+', 0o600);
  try {
    if (tryLock(handle.fd)) await work();
  } finally {
    await handle.close();
  }
}

async function saveAndPrune(
  services: Services,
  folder: string,
  signal?: AbortSignal,
): Promise<void> {
  const { db, logger } = services;
  await deleteUnfinished(folder, 'daily');
  const [latest] = await listDailyBackups(folder);
  await assertRoom(folder, latest?.bytes ?? 0);
  const file = path.join(folder, todaysBackupName());
  await saveBackup(db, file, { ...(await backupOptionsForRunningSite(services)), signal });

  const backups = await listDailyBackups(folder);
  for (const { name } of backups.slice(BACKUPS_KEPT)) {
    await fs.rm(path.join(folder, name));
  }
  await db.manager.delete(BackupFailureEntity, { id: true });
  logger.info({ file }, 'Saved the daily backup');
}
