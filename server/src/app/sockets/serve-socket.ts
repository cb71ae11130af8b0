import type { IncomingMessage } from 'node:http';
import { CloseCode, type Server } from 'graphql-ws';
import type { WebSocket } from 'ws';
import { LIMITS } from '../../platform/graphql/limits';
import type { Logger } from '../../platform/logger';

const PING_EVERY_MS = 12_000;

export interface Connection {
  socket: WebSocket;
  request: IncomingMessage;
}

/**
 * Resolves once the text is written, so that a slow reader's events stay in their bounded queue.
 * Write errors are ignored, because they only happen on a socket that is closing.
 */
function sendText(socket: WebSocket, text: string): Promise<void> {
  return new Promise((resolve) => socket.send(text, () => resolve()));
}

/** Connects a socket to graphql-ws, whose own adapter logs clients' mistakes as server errors. */
export function serveSocket(
  protocol: Server<Connection>,
  connection: Connection,
  logger: Logger,
): void {
  const { socket } = connection;
  const fail = (err: unknown): void => {
    logger.error({ err }, 'Could not handle a socket message');
    socket.close(CloseCode.InternalServerError, 'Internal server error');
  };

  const closed = protocol.opened(
    {
      protocol: socket.protocol,
      send: (text) => sendText(socket, text),
      close: (code, reason) => socket.close(code, reason),
      onMessage: (handle) =>
        socket.on('message', (data: Buffer) => void handle(data.toString()).catch(fail)),
    },
    connection,
  );
  socket.once('close', (code, reason) => void closed(code, reason.toString()).catch(fail));
  // ws has already closed the socket.
  socket.on('error', (err) => logger.debug({ err }, 'Closed a misbehaving socket'));
  dropWhenSilent(socket);
  dropWhenBufferIsFull(socket);
}

/** Drops a client that misses a ping, because it has disconnected or stopped reading. */
function dropWhenSilent(socket: WebSocket): void {
  let hasAnswered = true;
  socket.on('pong', () => (hasAnswered = true));
  const timer = setInterval(() => {
    if (hasAnswered) socket.ping();
    else socket.terminate();
    hasAnswered = false;
  }, PING_EVERY_MS);
  socket.once('close', () => clearInterval(timer));
}

/** Drops a client that sends messages without reading the replies, which nothing else limits. */
function dropWhenBufferIsFull(socket: WebSocket): void {
  const check = (): void => {
    if (socket.bufferedAmount > LIMITS.unreadBytes) socket.terminate();
  };
  socket.on('message', check).on('ping', check);
}
