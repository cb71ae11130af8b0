import { databaseModel } from '../app/database-model';
import { JOB_KINDS } from '../app/features';
import { openDatabase } from '../app/services';
import { BackupFile } from '../platform/backup/backup-file';
import { restoreBackup } from '../platform/backup/restore-backup';
import type { Config } from '../platform/config';
import { describeDeliveryHold, readDeliveryHold } from '../platform/jobs/delivery-hold';
import { createLogger } from '../platform/logger';
import { showProgress } from './progress';

export async function restore(config: Config, file: string): Promise<void> {
  const knownMigrations = databaseModel.migrations.map((migration) => migration.name);
  const backup = await BackupFile.open(file, knownMigrations);
  // Verify before opening the database, so that a damaged file does not leave a data folder behind.
  await backup.verify(showProgress('Checking'));

  const logger = createLogger(config);
  const database = await openDatabase(config, logger);
  try {
    const db = database.dataSource;
    await restoreBackup({ db, logger, jobKinds: JOB_KINDS }, backup, showProgress('Restoring'));
    console.log(`Restored the site as it was at ${backup.header.createdAt}.`);
    const hold = await readDeliveryHold(db.manager, config);
    if (hold) console.log(describeDeliveryHold(hold));
  } finally {
    await database.close();
  }
}
