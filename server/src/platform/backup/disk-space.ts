import fs from 'node:fs/promises';
import type { Services } from '../context';
import { OperatorError } from '../operator-error';
import type { BackupOptions } from './write-backup';

const MEGABYTE = 1_000_000;
/** Space to leave free, because the database may be on the same disk and stops if it fills. */
const SPARE_BYTES = 100 * MEGABYTE;

async function freeBytes(folder: string): Promise<number> {
  const { bavail, bsize } = await fs.statfs(folder);
  return bavail * bsize;
}

export async function assertRoom(folder: string, expectedBytes: number): Promise<void> {
  const free = await freeBytes(folder);
  const needed = expectedBytes + SPARE_BYTES;
  if (free >= needed) return;
  throw new OperatorError(
    `The disk that holds ${folder} has ${Math.floor(free / MEGABYTE)} MB free, and a backup ` +
      `needs ${Math.ceil(needed / MEGABYTE)} MB.`,
  );
}

/**
 * Chooses how to back up a running site. The embedded database's rows are copied first if the disk
 * has room for both the copy and the backup. Otherwise requests wait until the backup is done.
 */
export async function backupOptionsForRunningSite({
  db,
  config,
}: Services): Promise<BackupOptions> {
  const { publicUrl, databaseUrl, dataDir } = config;
  if (databaseUrl) return { publicUrl };
  const [{ bytes }] = await db.query<[{ bytes: string }]>(
    "SELECT sum(pg_table_size(oid)) AS bytes FROM pg_class WHERE relkind = 'r'",
  );
  const hasRoomForCopy = (await freeBytes(dataDir)) >= 2 * Number(bytes) + SPARE_BYTES;
  return { publicUrl, copiesFirst: hasRoomForCopy };
}
