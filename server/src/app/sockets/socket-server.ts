import type { Server } from 'node:http';
import type { GraphQLSchema } from 'graphql';
import { handleProtocols, makeServer } from 'graphql-ws';
import { WebSocketServer } from 'ws';
import type { Services } from '../../platform/context';
import { LIMITS } from '../../platform/graphql/limits';
import { hasOversizedHead } from '../header-limits';
import { hasForeignOrigin } from '../origins';
import { serveSocket } from './serve-socket';
import { socketProtocol } from './socket-protocol';
import { SocketRegistry } from './socket-registry';

const CLOSE_TIMEOUT_MS = 2000;
/** A standard close code after which graphql-ws clients reconnect. */
const GOING_AWAY = 1001;

export interface Sockets {
  count: () => number;
  /** Tells clients to reconnect. */
  stop: () => Promise<void>;
}

/** Serves subscriptions at /graphql. */
export function attachSockets(server: Server, services: Services, schema: GraphQLSchema): Sockets {
  const registry = new SocketRegistry(services);
  const protocol = makeServer(socketProtocol(services, schema, registry));
  const sockets = new WebSocketServer({
    noServer: true,
    path: '/graphql',
    maxPayload: LIMITS.messageBytes,
    handleProtocols,
    verifyClient({ req }, decide) {
      if (hasOversizedHead(req)) decide(false, 431);
      else decide(!hasForeignOrigin(services.config, req), 403);
    },
  });
  server.on('upgrade', (request, stream, head) => {
    sockets.handleUpgrade(request, stream, head, (socket) =>
      serveSocket(protocol, { socket, request }, services.logger),
    );
  });

  const stop = async (): Promise<void> => {
    registry.stop();
    for (const socket of sockets.clients) socket.close(GOING_AWAY, 'Going away');
    const forceCloseTimer = setTimeout(() => {
      for (const socket of sockets.clients) socket.terminate();
    }, CLOSE_TIMEOUT_MS);
    await new Promise((resolve) => sockets.close(resolve));
    clearTimeout(forceCloseTimer);
  };
  return { count: () => sockets.clients.size, stop };
}
