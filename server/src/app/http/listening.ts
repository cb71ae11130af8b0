import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { OperatorError } from '../../platform/operator-error';

const DRAIN_TIMEOUT_MS = 5000;
const DRAIN_POLL_MS = 50;

/**
 * Whoever closes an idle connection may do so just as a request arrives, and only a client or a
 * proxy can then send it again. So we wait longer than they do: Google Cloud's keeps one for 600 s.
 */
const KEEP_ALIVE_MS = 620_000;

/** Gives the port, which is news if it was 0. `prefix` is that of the settings to blame. */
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

/** Takes no new connections, and gives the requests in hand a few seconds to finish. */
export async function drain(server: Server): Promise<void> {
  // A kept-alive connection only counts as idle once its last answer is sent.
  const poll = setInterval(() => server.closeIdleConnections(), DRAIN_POLL_MS);
  const impatience = setTimeout(() => server.closeAllConnections(), DRAIN_TIMEOUT_MS);
  await new Promise((resolve) => server.close(resolve));
  clearInterval(poll);
  clearTimeout(impatience);
}
