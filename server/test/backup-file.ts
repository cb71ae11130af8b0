import { gunzipSync } from 'node:zlib';
import type { ApiClient } from './api-client';
import { PASSWORD } from './factories';
import { refusalOf } from './hosting';

export const BACKUP_PATH = '/admin/site.ctbackup';

/** Downloads a backup as an admin's browser does, by confirming the password first. */
export async function downloadBackup(admin: ApiClient): Promise<Buffer> {
  const refusals = await refusalOf(admin, 'confirmBackupDownload', { currentPassword: PASSWORD });
  const response = await admin.download(BACKUP_PATH);
  if (!response.ok) throw new Error(`No backup: ${refusals.join()} ${await response.text()}`);
  return Buffer.from(await response.arrayBuffer());
}

export function linesOf(backup: Buffer): string[] {
  return gunzipSync(backup).toString().trimEnd().split('\n');
}
