import { existsSync } from 'node:fs';
import fs from 'node:fs/promises';
import path from 'node:path';
import { DateTime } from 'luxon';
import type { Config } from '../config';
import { BACKUP_EXTENSION } from './backup-format';

const DAILY_NAME = new RegExp(`^daily-\\d{4}-\\d\\d-\\d\\d\\.${BACKUP_EXTENSION}$`);

export interface DailyBackupFile {
  name: string;
  savedAt: Date;
  bytes: number;
}

export function backupFolder({ dataDir }: Config): string {
  return path.join(dataDir, 'backups');
}

export async function makeBackupFolder(folder: string): Promise<void> {
  await fs.mkdir(folder, { recursive: true, mode: 0o700 });
}

/** Uses the server's local date, so a site that is always on backs up at its own midnight. */
export function todaysBackupName(): string {
  return `daily-${DateTime.now().toISODate()}.${BACKUP_EXTENSION}`;
}

/**
 * Lists the daily backups, latest first. A file dated after today means that the clock is or was
 * wrong. It is left out, so that it neither counts as the latest nor gets deleted as an old one.
 */
export async function listDailyBackups(folder: string): Promise<DailyBackupFile[]> {
  if (!existsSync(folder)) return [];
  const today = todaysBackupName();
  const names = (await fs.readdir(folder)).filter((name) => DAILY_NAME.test(name) && name <= today);

  const backups: DailyBackupFile[] = [];
  for (const name of names.sort().reverse()) {
    const stats = await fs.stat(path.join(folder, name));
    if (stats.isFile()) backups.push({ name, savedAt: stats.mtime, bytes: stats.size });
  }
  return backups;
}

/**
 * Deletes half-written backups that a killed process left behind. No other process may be saving a
 * backup with this prefix at the same time.
 */
export async function deleteUnfinished(folder: string, prefix: 'daily' | 'before'): Promise<void> {
  const unfinished = new RegExp(`^${prefix}-[\\w-]+\\.${BACKUP_EXTENSION}\\.\\d+\\.part$`);
  for (const name of await fs.readdir(folder)) {
    if (unfinished.test(name)) await fs.rm(path.join(folder, name), { force: true });
  }
}
