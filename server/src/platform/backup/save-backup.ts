import fs from 'node:fs/promises';
import type { DataSource } from 'typeorm';
import { isDatabaseOutage } from '../database/outage';
import { OperatorError } from '../operator-error';
import type { ReportProgress } from './backup-format';
import { streamBackup } from './write-backup';

/** A backup holds password hashes and addresses. */
const OWNER_ONLY = 0o600;

export function unfinishedName(file: string): string {
  return `${file}.${process.pid}.part`;
}

/** Writes aside and then renames, so that `file` is never half a backup. */
export async function saveBackup(
  db: DataSource,
  file: string,
  report?: ReportProgress,
): Promise<void> {
  const unfinished = unfinishedName(file);
  try {
    const handle = await fs.open(unfinished, 'w', OWNER_ONLY);
    try {
      await fs.writeFile(handle, streamBackup(db, report));
      await handle.sync();
    } finally {
      await handle.close();
    }
    await fs.rename(unfinished, file);
  } catch (error) {
    await fs.unlink(unfinished).catch(() => undefined);
    const { code, syscall } = error as NodeJS.ErrnoException;
    const isOfTheFile = syscall && !isDatabaseOutage(error);
    throw isOfTheFile ? new OperatorError(`Cannot write the backup to ${file} (${code}).`) : error;
  }
}
