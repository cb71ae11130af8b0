import type { IncomingMessage } from 'node:http';
import { API_TOKEN_PREFIX } from '../features/accounts/api-tokens/api-tokens';

/**
 * The API token that a client sent. A browser cannot put a header on a socket, so there it may come
 * as a connection parameter. Credentials of any other kind are a proxy's, and are ignored.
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
