import type { Server } from 'node:http';
import type { GraphQLSchema } from 'graphql';
import { useServer } from 'graphql-ws/use/ws';
import { WebSocketServer, type WebSocket } from 'ws';
import type { Services } from '../../platform/context';
import { LIMITS } from '../../platform/graphql/limits';
import { hasForeignOrigin } from '../origins';
import { socketProtocol } from './socket-protocol';
import { SocketRegistry } from './socket-registry';

const CLOSE_TIMEOUT_MS = 2000;

export interface Sockets {
  count: () => number;
  /** Tells clients to reconnect. */
  stop: () => Promise<void>;
}

/** Events wait their turn in a bounded queue, but replies to a client that never reads would not. */
function dropWhenClogged(socket: WebSocket): void {
  const check = (): void => {
    if (socket.bufferedAmount > LIMITS.unreadBytes) socket.terminate();
  };
  socket.on('message', check).on('ping', check);
}

/** Serves subscriptions at /graphql. */
export function attachSockets(server: Server, services: Services, schema: GraphQLSchema): Sockets {
  const sockets = new WebSocketServer({
    noServer: true,
    path: '/graphql',
    maxPayload: LIMITS.messageBytes,
    verifyClient: ({ req }, decide) => decide(!hasForeignOrigin(services.config, req), 403),
  });
  server.on('upgrade', (request, stream, head) => {
    sockets.handleUpgrade(request, stream, head, (socket) => {
      sockets.emit('connection', socket, request);
      dropWhenClogged(socket);
      // graphql-ws would print a client's bad frame as our fault. ws has already closed the socket.
      socket.removeAllListeners('error');
      socket.on('error', (err) => services.logger.debug({ err }, 'Closed a misbehaving socket'));
    });
  });

  const registry = new SocketRegistry(services);
  const protocol = useServer(
    { ...socketProtocol(services, schema, registry), isProd: true },
    sockets,
  );

  const stop = async (): Promise<void> => {
    registry.stop();
    const impatience = setTimeout(() => {
      for (const socket of sockets.clients) socket.terminate();
    }, CLOSE_TIMEOUT_MS);
    await protocol.dispose();
    clearTimeout(impatience);
  };
  return { count: () => sockets.clients.size, stop };
}
