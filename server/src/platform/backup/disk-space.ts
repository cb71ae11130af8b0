import fs from 'node:fs/promises';
import type { Services } from '../context';
import { OperatorError } from '../operator-error';
import type { BackupOptions } from './write-backup';

const MEGABYTE = 1_000_000;
/** The database may be on the same disk, and it stops if that fills. */
const SPARE_BYTES = 100 * MEGABYTE;

async function freeBytes(folder: string): Promise<number> {
  const { bavail, bsize } = await fs.statfs(folder);
  return bavail * bsize;
}

export async function assertRoom(folder: string, expectedBytes: number): Promise<void> {
  const [free, needed] = [await freeBytes(folder), expectedBytes + SPARE_BYTES];
  if (free >= needed) return;
  throw new OperatorError(
    `The disk that holds ${folder} has ${Math.floor(free / MEGABYTE)} MB free, and a backup ` +
      `needs ${Math.ceil(needed / MEGABYTE)} MB.`,
  );
}

/**
 * How to back up a site that people are using. The embedded database is copied first where the
 * disk has room for the copy and the backup. Otherwise requests wait, which beats having no backup.
 */
export async function optionsWhileServing({ db, config }: Services): Promise<BackupOptions> {
  const { publicUrl, databaseUrl, dataDir } = config;
  if (databaseUrl) return { publicUrl };
  const [{ bytes }] = await db.query<[{ bytes: string }]>(
    "SELECT sum(pg_table_size(oid)) AS bytes FROM pg_class WHERE relkind = 'r'",
  );
  return { publicUrl, copiesFirst: (await freeBytes(dataDir)) >= 2 * Number(bytes) + SPARE_BYTES };
}
