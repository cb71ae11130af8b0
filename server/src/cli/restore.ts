import { databaseModel } from '../app/database-model';
import { openDatabase } from '../app/services';
import { BackupFile } from '../platform/backup/backup-file';
import { restoreBackup } from '../platform/backup/restore-backup';
import type { Config } from '../platform/config';
import { createLogger } from '../platform/logger';
import { showProgress } from './progress';

export async function restore(config: Config, file: string): Promise<void> {
  const knownMigrations = databaseModel.migrations.map((migration) => migration.name);
  const backup = await BackupFile.open(file, knownMigrations);
  // Before the database is opened, so that a damaged file does not even leave a data folder.
  await backup.verify(showProgress('Checking'));

  const logger = createLogger(config);
  const database = await openDatabase(config, logger);
  try {
    await restoreBackup({ db: database.dataSource, logger }, backup, showProgress('Restoring'));
  } finally {
    await database.close();
  }
  console.log(`Restored the site as it was at ${backup.header.createdAt}.`);
}
