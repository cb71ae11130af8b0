import { BackupFailureEntity } from '../../platform/backup/backup-failure.entity';
import { backupFolder, listDailyBackups } from '../../platform/backup/backup-folder';
import type { Services } from '../../platform/context';
import { readDeliveryHold } from '../../platform/jobs/delivery-hold';
import type { BackupStatus } from './backup-status.type';
import { countHeld } from './release-deliveries';

export async function readBackupStatus({ db, config, logger }: Services): Promise<BackupStatus> {
  const folder = backupFolder(config);
  const hold = await readDeliveryHold(db.manager, config);
  // An unreadable folder also makes the backup fail, and admins must still see that failure.
  const dailyBackups = await listDailyBackups(folder).catch((err: unknown) => {
    logger.warn({ err }, 'Could not list the daily backups');
    return [];
  });
  return {
    folder,
    dailyBackups,
    failure: await db.manager.findOneBy(BackupFailureEntity, { id: true }),
    heldDeliveries: hold && { ...hold, ...(await countHeld(db.manager)) },
  };
}
