import path from 'node:path';
import type { DataSource } from 'typeorm';
import type { Config } from '../config';
import { acquireLock } from '../database/advisory-locks';
import { executedMigrations } from '../database/migrate';
import type { Logger } from '../logger';
import { OperatorError } from '../operator-error';
import { backupFolder, deleteUnfinished, makeBackupFolder } from './backup-folder';
import { BACKUP_EXTENSION } from './backup-format';
import { explainWriteFailure, saveBackup } from './save-backup';

/** If migrations are pending, saves a backup that the previous release can restore. */
export async function backupBeforeMigrating(
  db: DataSource,
  config: Config,
  logger: Logger,
): Promise<void> {
  // The embedded database needs no lock, because only one process can open it. It also has no
  // second connection to hold one on.
  if (!config.databaseUrl) return backUpIfMigrationsPending(db, config, logger);

  // Without the lock, another process could migrate first, and we would back up the new tables.
  await db.transaction(async (transaction) => {
    await acquireLock(transaction, 'setUp');
    await backUpIfMigrationsPending(db, config, logger);
  });
}

async function backUpIfMigrationsPending(
  db: DataSource,
  config: Config,
  logger: Logger,
): Promise<void> {
  const executed = await executedMigrations(db.manager);
  const next = db.migrations[executed.length];
  if (executed.length === 0 || !next) return;

  const folder = backupFolder(config);
  // The name has no timestamp, so an upgrade that fails at every start cannot fill the disk.
  const file = path.join(folder, `before-${next.name}.${BACKUP_EXTENSION}`);
  try {
    await makeBackupFolder(folder);
    await deleteUnfinished(folder, 'before');
    await saveBackup(db, file, { publicUrl: config.publicUrl });
  } catch (error) {
    const explained = explainWriteFailure(error, file);
    if (!(explained instanceof OperatorError)) throw error;
    throw new OperatorError(
      `${explained.message} The database was not upgraded; DATA_DIR must be writable and have room.`,
    );
  }
  logger.info({ file }, 'Backed up the database before upgrading it');
}
