import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import express, { Router, type NextFunction, type Request, type Response } from 'express';
import { z } from 'zod';
import { exportCsv, exportJson, tableOf } from '../../features/admin/queries/export-query';
import { parseQueryParameters } from '../../features/admin/queries/query-parameters';
import { exportCatalog } from '../../features/catalog/editing/transfer-catalog';
import type { Services, SignedInContext } from '../../platform/context';
import { LIMITS } from '../../platform/graphql/limits';
import { parseInput } from '../../platform/validation';
import { isAdmin } from '../../platform/viewer';
import { createContext } from '../request-context';
import { DownloadRefused, signInNeeded } from './refused-downloads';

const EXPORTERS = { csv: exportCsv, json: exportJson };
const MAX_STALL_MS = 60_000;
const ADMINS_ONLY = 'Only admins may download this.';

/** Proxies refuse a long address, so the same parameters can be posted as a form. */
const readForm = express.text({
  type: 'application/x-www-form-urlencoded',
  limit: LIMITS.adminBodyBytes,
});

const csvOptions = z.object({ separator: z.enum([',', ';']).default(',') });

/** A response to a request that `requireAdmin` let through. */
export type AdminResponse = Response<unknown, { context: SignedInContext }>;

export function requireAdmin(services: Services) {
  return async (request: Request, response: AdminResponse, next: NextFunction): Promise<void> => {
    const context = await createContext(services, request);
    const { viewer } = context;
    response.set('Cache-Control', 'no-store');
    if (viewer && isAdmin(viewer)) {
      response.locals.context = { ...context, viewer };
      return next();
    }

    if (!viewer) throw signInNeeded(ADMINS_ONLY);
    const message = viewer.token
      ? 'This needs an admin, and an API token with the ADMIN scope.'
      : ADMINS_ONLY;
    throw new DownloadRefused('FORBIDDEN', 'downloadNeedsAdmin', message);
  };
}

/** Streams a download. A failure breaks the connection, so the client knows it is incomplete. */
export async function streamFile(
  response: AdminResponse,
  name: string,
  content: AsyncIterable<string | Buffer>,
  maxStallMs = MAX_STALL_MS,
): Promise<void> {
  const { logger, requestId } = response.locals.context;
  response.attachment(name);
  // A stalled download must not block other downloads, or keep its temporary file, for ever.
  response.setTimeout(maxStallMs, () => response.destroy());
  // Object mode is off, so that only one batch is buffered for a slow reader.
  await pipeline(Readable.from(content, { objectMode: false }), response).catch((err: unknown) =>
    logger.warn({ err, requestId }, 'A download was cut short'),
  );
}

export function adminDownloadRoutes(services: Services): Router {
  const { db } = services;
  const adminsOnly = requireAdmin(services);
  const router = Router();

  router.get('/admin/catalog.json', adminsOnly, async (_request, response) => {
    response.attachment('cotton-tree-catalog.json').send(await exportCatalog(db));
  });

  for (const [extension, exporter] of Object.entries(EXPORTERS)) {
    const download = async (request: Request, response: AdminResponse): Promise<void> => {
      const parameters = new URL(request.url, 'http://host').searchParams;
      for (const [name, value] of new URLSearchParams(request.body as string | undefined))
        parameters.append(name, value);
      const { separator } = parseInput(csvOptions, {
        separator: parameters.get('separator') ?? undefined,
      });
      parameters.delete('separator');
      const query = parseQueryParameters(parameters.toString());
      return streamFile(
        response,
        `cotton-tree-${query.subject}${query.grouping ? '-summary' : ''}.${extension}`,
        exporter(await tableOf(db, query), separator),
      );
    };
    router
      .route(`/admin/export.${extension}`)
      .get(adminsOnly, download)
      .post(adminsOnly, readForm, download);
  }
  return router;
}
