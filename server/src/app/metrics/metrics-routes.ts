import express, { Router, type Express } from 'express';
import { z } from 'zod';
import type { Config } from '../../platform/config';
import { refuseForeignOrigins } from '../http/refuse-foreign-origins';
import { WEB_VITALS, type Metrics } from './metrics';

const webVital = z.object({ name: z.enum(WEB_VITALS), value: z.number().min(0).max(600_000) });

/** Metrics have a port of their own, so that a proxy cannot expose them by mistake. */
export function createMetricsApp({ registry }: Metrics): Express {
  return express().get('/metrics', async (_request, response) => {
    response.type(registry.contentType).send(await registry.metrics());
  });
}

/** Receives Web Vitals from browsers. Nothing about the sender is kept. */
export function webVitalsRoute(config: Config, metrics: Metrics): Router {
  const readBody = express.json({ limit: '1kb' });
  return Router().post('/vitals', refuseForeignOrigins(config), readBody, (request, response) => {
    const { data } = webVital.safeParse(request.body);
    if (data) metrics.observeWebVital(data.name, data.value);
    response.sendStatus(data ? 204 : 400);
  });
}
