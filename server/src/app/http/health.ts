import { Router } from 'express';
import type { DataSource } from 'typeorm';
import type { Services } from '../../platform/context';
import { DatabaseTimeout } from '../../platform/database/time-limits';

/** Shorter than a request may wait, because whoever asks gives up within a few seconds. */
const READY_WITHIN_MS = 3000;

function askDatabase(db: DataSource): Promise<unknown> {
  let timer: NodeJS.Timeout;
  const late = new Promise((_resolve, reject) => {
    timer = setTimeout(reject, READY_WITHIN_MS, new DatabaseTimeout('no answer in time'));
  });
  return Promise.race([db.query('SELECT 1'), late]).finally(() => clearTimeout(timer));
}

export function healthRoutes({ db, logger }: Services): Router {
  const router = Router();
  router.get('/healthz', (_request, response) => {
    response.json({ status: 'ok' });
  });
  router.get('/readyz', async (_request, response) => {
    try {
      await askDatabase(db);
      response.json({ status: 'ok' });
    } catch (err) {
      logger.warn({ err }, 'The database does not answer');
      response.status(503).json({ status: 'database unavailable' });
    }
  });
  return router;
}
