import { Router } from 'express';
import { BACKUP_EXTENSION } from '../../platform/backup/backup-format';
import { spool } from '../../platform/backup/spool';
import { streamBackup } from '../../platform/backup/write-backup';
import { reportAdminChanges } from '../../platform/changes/record-change';
import type { Services } from '../../platform/context';
import { requireAdmin, streamFile, type AdminResponse } from './admin-downloads';

export function backupDownloadRoute(services: Services): Router {
  const { db } = services;
  let isBusy = false;

  const download = async (response: AdminResponse): Promise<void> => {
    const name = `cotton-tree-${new Date().toISOString().slice(0, 10)}.${BACKUP_EXTENSION}`;
    await reportAdminChanges(response.locals.context, db.manager, [
      { kind: 'BACKUP', recordId: null, recordName: name, before: null, after: {} },
    ]);
    // It is compressed already.
    response.append('Cache-Control', 'no-transform');
    const file = spool(() => streamBackup(db));
    await streamFile(response, name, file);
  };

  const path = `/admin/site.${BACKUP_EXTENSION}`;
  return Router().get(path, requireAdmin(services), async (request, response: AdminResponse) => {
    if (request.method === 'HEAD') {
      response.end();
      return;
    }
    if (isBusy) {
      const message = 'Another backup is being downloaded; try again when it has finished.';
      response.status(429).json({ errors: [{ message, extensions: { code: 'RATE_LIMITED' } }] });
      return;
    }
    isBusy = true;
    await download(response).finally(() => (isBusy = false));
  });
}
