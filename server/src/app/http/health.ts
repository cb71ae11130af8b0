import { Router } from 'express';
import type { DataSource } from 'typeorm';
import type { Services } from '../../platform/context';
import { DatabaseTimeout } from '../../platform/database/time-limits';

/** This is shorter than the usual database timeout, because probes give up within seconds. */
const READY_WITHIN_MS = 3000;

function pingDatabase(db: DataSource): Promise<unknown> {
  let timer: NodeJS.Timeout;
  const timeout = new Promise((_resolve, reject) => {
    timer = setTimeout(reject, READY_WITHIN_MS, new DatabaseTimeout('no answer in time'));
  });
  return Promise.race([db.query('SELECT 1'), timeout]).finally(() => clearTimeout(timer));
}

export function healthRoutes({ db, logger }: Services): Router {
  const router = Router();
  router.get('/healthz', (_request, response) => {
    response.json({ status: 'ok' });
  });
  router.get('/readyz', async (_request, response) => {
    try {
      await pingDatabase(db);
      response.json({ status: 'ok' });
    } catch (err) {
      logger.warn({ err }, 'The database does not answer');
      response.status(503).json({ status: 'database unavailable' });
    }
  });
  return router;
}
