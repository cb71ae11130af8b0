import fs from 'node:fs';
import { openDatabase } from '../app/services';
import { saveBackup, unfinishedName } from '../platform/backup/save-backup';
import type { Config } from '../platform/config';
import { embeddedDatabaseDir } from '../platform/database/data-folder';
import { executedMigrations } from '../platform/database/migrate';
import { createLogger } from '../platform/logger';
import { OperatorError } from '../platform/operator-error';
import { showProgress } from './progress';

/** Never creates or migrates a database, so a new release can run it safely before upgrading. */
export async function backup(config: Config, file: string, mayReplace: boolean): Promise<void> {
  if (fs.existsSync(file) && !mayReplace) {
    throw new OperatorError(`${file} already exists; choose another name, or add --force.`);
  }
  const place = config.databaseUrl ? 'DATABASE_URL' : config.dataDir;
  const noSite = new OperatorError(`There is no site to back up in ${place}.`);
  if (!config.databaseUrl && !fs.existsSync(embeddedDatabaseDir(config.dataDir))) throw noSite;

  const giveUp = (): never => {
    fs.rmSync(unfinishedName(file), { force: true });
    process.exit(1);
  };
  process.on('SIGINT', giveUp).on('SIGTERM', giveUp);

  const database = await openDatabase(config, createLogger(config));
  try {
    const migrations = await executedMigrations(database.dataSource.manager);
    if (migrations.length === 0) throw noSite;
    const options = { publicUrl: config.publicUrl, report: showProgress('Saving') };
    await saveBackup(database.dataSource, file, options);
  } finally {
    await database.close();
  }
  console.log(`Saved the site to ${file}.`);
}
