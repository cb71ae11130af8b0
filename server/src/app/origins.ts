import type { IncomingMessage } from 'node:http';
import { LOOPBACK_HOSTS, type Config } from '../platform/config';

/** Whether a request comes from another site's page. Scripts send no Origin, and are allowed. */
export function hasForeignOrigin(config: Config, request: IncomingMessage): boolean {
  const { origin } = request.headers;
  if (origin === undefined) return false;
  if (config.publicUrl) return origin !== config.publicUrl;
  return !LOOPBACK_HOSTS.some((host) => origin === new URL(`http://${host}:${config.port}`).origin);
}
