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
import { assertRoom, optionsWhileServing } from './disk-space';
import { explainWriteFailure, saveBackup } from './save-backup';

const BACKUPS_KEPT = 7;

/**
 * Makes today's backup unless the folder has it, and gives false if that failed. The files are the
 * only record of what is done, so a restart, a restore or an emptied folder cannot mislead it.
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
    await db.manager.upsert(BackupFailureEntity, { id: true, failedAt: new Date(), reason }, [
      'id',
    ]);
    return false;
  }
}

async function hasTodaysBackup(folder: string): Promise<boolean> {
  const [latest] = await listDailyBackups(folder);
  return latest?.name === todaysBackupName();
}

/** Of the processes that share a folder, one does the work. The lock ends when its process does. */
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
  await saveBackup(db, file, { ...(await optionsWhileServing(services)), signal });

  for (const { name } of (await listDailyBackups(folder)).slice(BACKUPS_KEPT)) {
    await fs.rm(path.join(folder, name));
  }
  await db.manager.delete(BackupFailureEntity, { id: true });
  logger.info({ file }, 'Saved the daily backup');
}
