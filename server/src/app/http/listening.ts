import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { OperatorError } from '../../platform/operator-error';

const DRAIN_TIMEOUT_MS = 5000;
const DRAIN_POLL_MS = 50;

/**
 * If we close an idle connection just as a request arrives, that request fails. So we wait long
 * enough for the client or proxy to close it first: Google Cloud's keeps one for 600 s.
 */
const KEEP_ALIVE_MS = 620_000;

/**
 * Starts listening and returns the actual port, which differs if `port` is 0. `prefix` is put
 * before HOST and PORT in error messages, as in METRICS_PORT.
 */
export async function listen(
  server: Server,
  { host, port }: { host: string; port: number },
  prefix = '',
): Promise<number> {
  server.keepAliveTimeout = KEEP_ALIVE_MS;
  try {
    await once(server.listen(port, host), 'listening');
    return (server.address() as AddressInfo).port;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new OperatorError(
      code === 'EADDRINUSE'
        ? `Port ${port} is already in use; stop what uses it, or set ${prefix}PORT.`
        : `Cannot listen on ${host}:${port} (${code}); check ${prefix}HOST and ${prefix}PORT.`,
    );
  }
}

/** Stops accepting connections, and gives running requests a few seconds to finish. */
export async function drain(server: Server): Promise<void> {
  // Poll, because a kept-alive connection only becomes idle once its last response is sent.
  const poll = setInterval(() => server.closeIdleConnections(), DRAIN_POLL_MS);
  const forceCloseTimer = setTimeout(() => server.closeAllConnections(), DRAIN_TIMEOUT_MS);
  await new Promise((resolve) => server.close(resolve));
  clearInterval(poll);
  clearTimeout(forceCloseTimer);
}
