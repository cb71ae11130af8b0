import fs from 'node:fs/promises';
import path from 'node:path';
import type { DataSource } from 'typeorm';
import { executedMigrations } from '../database/migrate';
import type { Logger } from '../logger';
import { BACKUP_EXTENSION } from './backup-format';
import { saveBackup } from './save-backup';

/** Keeps a copy that the previous release can restore, if an upgrade is about to change tables. */
export async function backupBeforeMigrating(
  db: DataSource,
  dataDir: string,
  logger: Logger,
): Promise<void> {
  const executed = await executedMigrations(db.manager);
  const next = db.migrations[executed.length];
  if (executed.length === 0 || !next) return;

  const folder = path.join(dataDir, 'backups');
  await fs.mkdir(folder, { recursive: true, mode: 0o700 });
  // Named without the time, so that an upgrade that fails at every start cannot fill the disk.
  const file = path.join(folder, `before-${next.name}.${BACKUP_EXTENSION}`);
  await saveBackup(db, file);
  logger.info({ file }, 'Backed up the database before upgrading it');
}
