import fs from 'node:fs';
import path from 'node:path';
import type { EntityManager } from 'typeorm';
import type { Config } from '../config';
import { embeddedDatabaseDir } from '../database/data-folder';
import { holdDeliveries } from './delivery-hold';

/**
 * A copy of the embedded database's folder is a backup too, so it is held if it starts under another
 * PUBLIC_URL. Each start records its address with the folder's inode, which a copy does not keep.
 * If the original had no PUBLIC_URL, a copy cannot be told from a move, and is not held.
 */
export async function holdCopiedFolder(manager: EntityManager, config: Config): Promise<void> {
  const folder = embeddedDatabaseDir(config.dataDir);
  const file = path.join(folder, 'last-start');
  const inode = String(fs.statSync(folder, { bigint: true }).ino);

  const [lastInode, lastUrl] = fs.existsSync(file) ? fs.readFileSync(file, 'utf8').split('\n') : [];
  if (lastUrl && lastUrl !== config.publicUrl && lastInode !== inode) {
    const backupCreatedAt = fs.statSync(file).ctime;
    await holdDeliveries(manager, { backupPublicUrl: lastUrl, backupCreatedAt });
  }
  fs.writeFileSync(file, `${inode}\n${config.publicUrl ?? ''}\n`, { mode: 0o600 });
}
