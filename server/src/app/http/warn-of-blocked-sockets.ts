import type { RequestHandler } from 'express';
import type { Logger } from 'pino';

const WARN_EVERY_MS = 10 * 60_000;

/**
 * Tells the operator why pages are not live. A proxy that strips the upgrade passes the rest of the
 * handshake on. If it drops the request instead, the page says so when it falls back to HTTP.
 */
export function warnOfBlockedSockets(logger: Logger): RequestHandler {
  let warnedAt = -Infinity;
  return ({ headers }, _response, next) => {
    const isBlocked = 'sec-websocket-key' in headers || 'x-socket-blocked' in headers;
    if (isBlocked && performance.now() - warnedAt > WARN_EVERY_MS) {
      warnedAt = performance.now();
      logger.warn(
        'A browser cannot open a WebSocket, so its pages are not live. If there is a proxy, make it pass on the Upgrade and Connection headers for /graphql.',
      );
    }
    next();
  };
}
