import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import type { Request, RequestHandler } from 'express';
import type { Context } from '../../platform/context';
import type { Logger } from '../../platform/logger';
import type { Metrics } from '../metrics/metrics';

const STATIC_FILE = '(file)';
const ROUTINE_ROUTES = [STATIC_FILE, '/healthz', '/readyz', '/vitals'];
/** The conventional status for a request whose connection closed before the response ended. */
const ABANDONED = 499;

const requestIds = new WeakMap<IncomingMessage, string>();

/** A socket's request has no id, so each operation on it gets a new one. */
export function requestIdOf(request: IncomingMessage): string {
  return requestIds.get(request) ?? randomUUID();
}

/**
 * Returns the route's pattern, never the path, which can hold a secret such as a calendar token.
 */
function routeOf(request: Request): string {
  if (/^\/graphql\b/i.test(request.originalUrl)) return '/graphql';
  const route = request.route as { path: unknown } | undefined;
  if (!route) return STATIC_FILE;
  return typeof route.path === 'string' ? route.path : '(page)';
}

function operationOf(request: Request): string | undefined {
  const name = (request.body as { operationName?: unknown } | undefined)?.operationName;
  return typeof name === 'string' && /^\w{1,100}$/.test(name) ? name : undefined;
}

/** Gives each request an id, and logs and measures it when it is over. */
export function logRequests(logger: Logger, metrics: Metrics | undefined): RequestHandler {
  return (request, response, next) => {
    const requestId = randomUUID();
    const startedAt = performance.now();
    requestIds.set(request, requestId);
    response.setHeader('X-Request-Id', requestId);

    response.on('close', () => {
      const elapsedMs = performance.now() - startedAt;
      const route = routeOf(request);
      const status = response.writableEnded ? response.statusCode : ABANDONED;
      metrics?.observeRequest(route, status, elapsedMs);

      const entry = {
        requestId,
        method: request.method,
        route,
        operation: operationOf(request),
        status,
        ms: Math.round(elapsedMs),
        userId: (response.locals.context as Context | undefined)?.viewer?.id,
      };
      const level = ROUTINE_ROUTES.includes(route) && status < 400 ? 'debug' : 'info';
      logger[level](entry, status === ABANDONED ? 'Abandoned' : 'Answered');
    });
    next();
  };
}
