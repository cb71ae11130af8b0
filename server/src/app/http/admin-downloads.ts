import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { Router, type RequestHandler } from 'express';
import { exportCsv, exportJson } from '../../features/admin/queries/export-query';
import { parseQueryParameters } from '../../features/admin/queries/query-parameters';
import { exportCatalog } from '../../features/catalog/editing/transfer-catalog';
import type { Services } from '../../platform/context';
import { isAdmin } from '../../platform/viewer';
import { createContext } from '../request-context';

const EXPORTERS = { csv: exportCsv, json: exportJson };

export function requireAdmin(services: Services): RequestHandler {
  return async (request, response, next) => {
    const { viewer } = await createContext(services, request);
    response.set('Cache-Control', 'no-store');
    if (viewer && isAdmin(viewer)) return next();

    const code = viewer ? 'FORBIDDEN' : 'UNAUTHENTICATED';
    const errors = [{ message: 'Only admins may download this.', extensions: { code } }];
    response.status(viewer ? 403 : 401).json({ errors });
  };
}

export function adminDownloadRoutes(services: Services): Router {
  const { db, logger } = services;
  const router = Router();

  router.get('/admin/catalog.json', requireAdmin(services), async (_request, response) => {
    response.attachment('cotton-tree-catalog.json').send(await exportCatalog(db));
  });

  for (const [extension, exporter] of Object.entries(EXPORTERS)) {
    router.get(`/admin/export.${extension}`, requireAdmin(services), async (request, response) => {
      const query = parseQueryParameters(new URL(request.url, 'http://host').search);
      response.attachment(`cotton-tree-${query.subject}.${extension}`);
      // Not in object mode, so that only one batch waits for a slow reader. A failure breaks the
      // connection, which is how the client learns that the file is not whole.
      const file = Readable.from(exporter(db, query), { objectMode: false });
      await pipeline(file, response).catch((err: unknown) =>
        logger.warn({ err }, 'An export was cut short'),
      );
    });
  }
  return router;
}
