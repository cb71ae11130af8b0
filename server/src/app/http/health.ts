import { Router } from 'express';
import type { Services } from '../../platform/context';

export function healthRoutes({ db, logger }: Services): Router {
  const router = Router();
  router.get('/healthz', (_request, response) => {
    response.json({ status: 'ok' });
  });
  router.get('/readyz', async (_request, response) => {
    try {
      await db.query('SELECT 1');
      response.json({ status: 'ok' });
    } catch (err) {
      logger.warn({ err }, 'The database does not answer');
      response.status(503).json({ status: 'database unavailable' });
    }
  });
  return router;
}
