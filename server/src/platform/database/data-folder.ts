import fs from 'node:fs';
import path from 'node:path';
import { tryLock } from 'fs-native-extensions';
import { OperatorError } from '../operator-error';
import { unwritableFolder } from './private-folder';

/** The PostgreSQL version in the pinned PGlite. Changing it means migrating users' data folders. */
export const EMBEDDED_POSTGRES_MAJOR = '19';

/** PostgreSQL needs these though they are often empty, and many ways of copying leave those out. */
const OFTEN_EMPTY_FOLDERS = [
  'pg_commit_ts',
  'pg_dynshmem',
  'pg_logical/mappings',
  'pg_logical/snapshots',
  'pg_multixact/members',
  'pg_multixact/offsets',
  'pg_notify',
  'pg_replslot',
  'pg_serial',
  'pg_snapshots',
  'pg_stat',
  'pg_stat_tmp',
  'pg_subtrans',
  'pg_tblspc',
  'pg_twophase',
  'pg_wal/archive_status',
  'pg_wal/summaries',
];

export function embeddedDatabaseDir(dataDir: string): string {
  return path.join(dataDir, 'database');
}

/**
 * Locks the data folder and returns the function that unlocks it. PGlite has no lock of its own,
 * and two processes on one folder lose rows. The operating system unlocks it if the process dies.
 */
export function lockDataFolder(dataDir: string): () => void {
  const lockFile = openLockFile(dataDir);
  if (!tryLock(lockFile)) {
    fs.closeSync(lockFile);
    throw new OperatorError(
      `Another Cotton Tree process is using the data folder ${dataDir}; stop it first.`,
    );
  }
  return () => fs.closeSync(lockFile);
}

function openLockFile(dataDir: string): number {
  try {
    fs.mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    return fs.openSync(path.join(dataDir, 'lock'), 'a+', 0o600);
  } catch (error) {
    throw unwritableFolder(dataDir, error);
  }
}

export function assertCompatibleVersion(databaseDir: string): void {
  const versionFile = path.join(databaseDir, 'PG_VERSION');
  if (!fs.existsSync(versionFile)) {
    throw new OperatorError(
      `${databaseDir} exists but is not a Cotton Tree database; move it away, or set another DATA_DIR.`,
    );
  }
  const found = fs.readFileSync(versionFile, 'utf8').trim();
  if (!/^\d+$/.test(found)) throw damagedDatabase(databaseDir, 'PG_VERSION holds no version');
  if (found !== EMBEDDED_POSTGRES_MAJOR) {
    throw new OperatorError(
      `The database in ${databaseDir} was written by PostgreSQL ${found}, but this release embeds ` +
        `PostgreSQL ${EMBEDDED_POSTGRES_MAJOR}; open it with the release that made it.`,
    );
  }
}

export function damagedDatabase(databaseDir: string, reason: string): OperatorError {
  const backups = path.join(path.dirname(databaseDir), 'backups');
  return new OperatorError(
    `The database in ${databaseDir} is damaged (${reason}); copy it again whole, or restore a ` +
      `backup from ${backups} into a new DATA_DIR with "cotton-tree restore FILE".`,
  );
}

export function restoreEmptyFolders(databaseDir: string): void {
  for (const folder of OFTEN_EMPTY_FOLDERS) {
    fs.mkdirSync(path.join(databaseDir, folder), { recursive: true, mode: 0o700 });
  }
}

export function flushFilesToDisk(directory: string): void {
  for (const name of fs.readdirSync(directory, { recursive: true, encoding: 'utf8' })) {
    const file = path.join(directory, name);
    if (!fs.statSync(file).isFile()) continue;
    const descriptor = fs.openSync(file, 'r+');
    fs.fsyncSync(descriptor);
    fs.closeSync(descriptor);
  }
}
