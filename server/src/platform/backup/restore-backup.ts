import { QueryFailedError, type DataSource, type EntityManager } from 'typeorm';
import { acquireLock } from '../database/advisory-locks';
import { executedMigrations, runMigrations } from '../database/migrate';
import { SITE_VIEWS } from '../database/tables';
import { holdDeliveries } from '../jobs/delivery-hold';
import { JobQueue, type JobKind } from '../jobs/job-queue';
import type { Logger } from '../logger';
import { OperatorError } from '../operator-error';
import { BackupFailureEntity } from './backup-failure.entity';
import type { BackupFile } from './backup-file';
import { SET_PORTABLE_TEXT_FORMATS, type ReportProgress } from './backup-format';
import { bulkLoad } from './bulk-load';
import { describeSiteTables, listNames, otherTables, type SiteTable } from './site-tables';
import { BackupSchemaMismatch, TableLoader } from './table-loader';

/** Restores a backup of this or any earlier release into an unused database, all or nothing. */
export async function restoreBackup(
  { db, logger, jobKinds }: { db: DataSource; logger: Logger; jobKinds: JobKind<unknown>[] },
  backup: BackupFile,
  report?: ReportProgress,
): Promise<void> {
  await assertUnused(db.manager);
  const jobs = new JobQueue(db, logger);
  await jobs.start();
  try {
    await db.transaction(async (transaction) => {
      await acquireLock(transaction, 'setUp');
      await transaction.query(SET_PORTABLE_TEXT_FORMATS);
      await dropUnusedSite(transaction);
      const tables = await createEmptyTables(transaction, backup.header.migrations.length);
      await bulkLoad(transaction, tables, () =>
        load({ transaction, tables, jobs, jobKinds }, backup, report),
      );
      await runMigrations(transaction);
      await markAsRestored(transaction, backup);
      await transaction.query(`ANALYZE ${listNames(await describeSiteTables(transaction))}`);
    });
  } catch (error) {
    if (!(error instanceof BackupSchemaMismatch || error instanceof QueryFailedError)) throw error;
    throw new OperatorError(
      `Cannot restore ${backup.path}: ${error.message}; nothing was changed.`,
    );
  } finally {
    await jobs.stop();
  }
}

async function markAsRestored(transaction: EntityManager, { header }: BackupFile): Promise<void> {
  // The hold is always recorded. It applies only if the site then starts at a different address.
  await holdDeliveries(transaction, {
    backupPublicUrl: header.publicUrl ?? null,
    backupCreatedAt: new Date(header.createdAt),
  });
  // A backup failure recorded in the backup was about the original site's folder, not this one.
  await transaction.delete(BackupFailureEntity, { id: true });
}

/** If these tables are empty, the site holds only what any first start would create. */
const SIGNS_OF_USE = ['users', 'game_sessions', 'audit_entries'];

async function isUnused(manager: EntityManager): Promise<boolean> {
  if ((await otherTables(manager)).length > 0) return false;
  if ((await executedMigrations(manager)).length === 0) return true;

  const tables = await describeSiteTables(manager);
  for (const { name } of tables.filter((table) => SIGNS_OF_USE.includes(table.name))) {
    const rows = await manager.query<unknown[]>(`SELECT FROM ${name} LIMIT 1`);
    if (rows.length > 0) return false;
  }
  return true;
}

async function assertUnused(manager: EntityManager): Promise<void> {
  if (await isUnused(manager)) return;
  throw new OperatorError(
    'The database is not empty, so nothing was changed; restore into a new DATA_DIR or DATABASE_URL.',
  );
}

async function dropUnusedSite(transaction: EntityManager): Promise<void> {
  const tables = await describeSiteTables(transaction);
  if (tables.length === 0) return;
  // Someone may have signed up since the first check.
  await transaction.query(`LOCK TABLE ${listNames(tables)}`);
  await assertUnused(transaction);
  await transaction.query(`DROP VIEW IF EXISTS ${SITE_VIEWS.join(', ')}`);
  await transaction.query(`DROP TABLE migrations, ${listNames(tables)}`);
}

async function createEmptyTables(
  transaction: EntityManager,
  migrationCount: number,
): Promise<SiteTable[]> {
  await runMigrations(transaction, migrationCount);
  const tables = await describeSiteTables(transaction);
  // Some migrations insert rows, which the backup contains too.
  for (const table of tables) await transaction.query(`DELETE FROM ${listNames([table])}`);
  return tables;
}

interface RestoreTarget {
  transaction: EntityManager;
  tables: SiteTable[];
  jobs: JobQueue;
  jobKinds: JobKind<unknown>[];
}

async function load(
  { transaction, tables, jobs, jobKinds }: RestoreTarget,
  backup: BackupFile,
  report?: ReportProgress,
): Promise<void> {
  let loader: TableLoader | undefined;
  for await (const entry of backup.entries(report)) {
    if (Array.isArray(entry)) {
      if (!loader) throw new BackupSchemaMismatch('a row has no table');
      await loader.add(entry);
    } else if ('table' in entry) {
      await loader?.flush();
      loader = new TableLoader(transaction, tables, entry);
    } else {
      const queue = jobKinds.find(({ name }) => name === entry.job.kind)?.queue ?? 'mail';
      await jobs.enqueueRestored(transaction, { ...entry, queue });
    }
  }
  await loader?.flush();
}
