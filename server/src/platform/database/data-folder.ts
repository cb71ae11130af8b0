import fs from 'node:fs';
import path from 'node:path';
import { tryLock } from 'fs-native-extensions';
import { OperatorError } from '../operator-error';

/** The PostgreSQL inside the pinned PGlite. Changing it needs a migration of users' folders. */
export const EMBEDDED_POSTGRES_MAJOR = '19';

export function embeddedDatabaseDir(dataDir: string): string {
  return path.join(dataDir, 'database');
}

/**
 * PGlite has no lock of its own, and two processes on one folder lose rows. The operating system
 * holds this one, so it goes when the process does, however that ends. Returns the release.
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
    return fs.openSync(path.join(dataDir, 'lock'), 'a+');
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new OperatorError(`DATA_DIR ${dataDir} is not a folder that can be written (${code}).`);
  }
}

export function assertCompatibleVersion(databaseDir: string): void {
  const versionFile = path.join(databaseDir, 'PG_VERSION');
  if (!fs.existsSync(versionFile)) {
    throw new OperatorError(`${databaseDir} exists but is not a Cotton Tree database.`);
  }
  const found = fs.readFileSync(versionFile, 'utf8').trim();
  if (found !== EMBEDDED_POSTGRES_MAJOR) {
    throw new OperatorError(
      `The database in ${databaseDir} was written by PostgreSQL ${found}, but this release embeds ` +
        `PostgreSQL ${EMBEDDED_POSTGRES_MAJOR}; open it with the release that made it.`,
    );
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
