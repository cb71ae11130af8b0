import type { IncomingMessage } from 'node:http';
import { LOOPBACK_HOSTS, type Config } from '../platform/config';

/** Browsers name the page behind a request. A client that names none is a script, and welcome. */
export function hasForeignOrigin(config: Config, request: IncomingMessage): boolean {
  const { origin } = request.headers;
  if (origin === undefined) return false;
  if (config.publicUrl) return origin !== config.publicUrl;
  return !LOOPBACK_HOSTS.some((host) => origin === new URL(`http://${host}:${config.port}`).origin);
}
