import fs from 'node:fs/promises';
import type { DataSource } from 'typeorm';
import { isDatabaseOutage } from '../database/outage';
import { OperatorError } from '../operator-error';
import { streamBackup, type BackupOptions } from './write-backup';

/** A backup is private because it holds password hashes and email addresses. */
const OWNER_ONLY = 0o600;

export function unfinishedName(file: string): string {
  return `${file}.${process.pid}.part`;
}

/** Turns a file system error into a message for the operator. Others are returned unchanged. */
export function explainWriteFailure(error: unknown, place: string): unknown {
  const { code, syscall } = error as NodeJS.ErrnoException;
  if (!syscall || isDatabaseOutage(error)) return error;
  return new OperatorError(`Cannot write the backup to ${place} (${code}).`);
}

/** Writes to a temporary name and then renames, so that `file` is never half a backup. */
export async function saveBackup(
  db: DataSource,
  file: string,
  options?: BackupOptions,
): Promise<void> {
  const unfinished = unfinishedName(file);
  try {
    const handle = await fs.open(unfinished, 'w', OWNER_ONLY);
    try {
      await fs.writeFile(handle, streamBackup(db, options));
      await handle.sync();
    } finally {
      await handle.close();
    }
    await fs.rename(unfinished, file);
  } catch (error) {
    await fs.unlink(unfinished).catch(() => undefined);
    throw explainWriteFailure(error, file);
  }
}
