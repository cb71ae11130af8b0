import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { siteUrl, type Config } from '../platform/config';
import type { Services } from '../platform/context';
import type { Logger } from '../platform/logger';
import { OperatorError } from '../platform/operator-error';
import { startHousekeeping } from './housekeeping';
import { startApollo } from './http/apollo';
import { createHttpApp } from './http/http-app';
import { BUILT_WEB_DIR } from './http/web-app';
import { createJobWorker } from './jobs';
import { createSchema } from './schema';
import { openServices } from './services';
import { attachSockets } from './sockets/socket-server';

const DRAIN_TIMEOUT_MS = 5000;
const DRAIN_POLL_MS = 50;

export interface RunningServer {
  url: string;
  services: Services;
  /** Lets requests finish, tells sockets to reconnect, and closes the database. */
  stop: () => Promise<void>;
}

export async function startServer(
  settings: Config,
  { logger, webDir = BUILT_WEB_DIR }: { logger?: Logger; webDir?: string } = {},
): Promise<RunningServer> {
  const config = { ...settings };
  const schema = createSchema();
  const { services, close } = await openServices(config, logger);
  const apollo = await startApollo(schema, services.logger);
  const server = createServer(createHttpApp(services, apollo, webDir));
  const stopSockets = attachSockets(server, services, schema);
  const stopHousekeeping = startHousekeeping(services);
  const worker = createJobWorker(services);

  const stop = async (): Promise<void> => {
    await Promise.all([stopHousekeeping(), drain(server), stopSockets(), worker.stop()]);
    await apollo.stop();
    await close();
  };

  try {
    // Port 0 asks for any free one; links and the origin check need to know which it was.
    config.port = await listen(server, config);
  } catch (error) {
    await stop();
    throw error;
  }
  worker.start();
  return { url: siteUrl(config), services, stop };
}

async function listen(server: Server, { host, port }: Config): Promise<number> {
  try {
    await once(server.listen(port, host), 'listening');
    return (server.address() as AddressInfo).port;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new OperatorError(
      code === 'EADDRINUSE'
        ? `Port ${port} is already in use; stop what uses it, or set PORT.`
        : `Cannot listen on ${host}:${port} (${code}); check HOST and PORT.`,
    );
  }
}

async function drain(server: Server): Promise<void> {
  // A kept-alive connection only counts as idle once its last answer is sent.
  const poll = setInterval(() => server.closeIdleConnections(), DRAIN_POLL_MS);
  const impatience = setTimeout(() => server.closeAllConnections(), DRAIN_TIMEOUT_MS);
  await new Promise((resolve) => server.close(resolve));
  clearInterval(poll);
  clearTimeout(impatience);
}
