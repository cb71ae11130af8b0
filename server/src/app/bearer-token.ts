import type { IncomingMessage } from 'node:http';
import { API_TOKEN_PREFIX } from '../features/accounts/api-tokens/api-tokens';

/**
 * Returns the API token that a client sent. Browsers cannot set headers on a WebSocket, so it may
 * also be a connection parameter. Other credentials are ignored, since they may be for a proxy.
 */
export function readApiToken(
  request: IncomingMessage,
  connectionParams?: Readonly<Record<string, unknown>>,
): string | undefined {
  const authorization =
    connectionParams?.authorization ??
    connectionParams?.Authorization ??
    request.headers.authorization;
  if (typeof authorization !== 'string') return undefined;
  const token = /^Bearer +(\S+)$/i.exec(authorization.trim())?.[1];
  return token?.startsWith(API_TOKEN_PREFIX) ? token : undefined;
}
