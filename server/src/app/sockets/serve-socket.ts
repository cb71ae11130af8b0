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
 * Waits until the text is written, which leaves a slow reader's events in their bounded queue.
 * A write fails only on a socket that is closing, so that is no error.
 */
function sendText(socket: WebSocket, text: string): Promise<void> {
  return new Promise((resolve) => socket.send(text, () => resolve()));
}

/** Joins a socket to graphql-ws, whose own adapter prints a client's failings as faults of ours. */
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
  dropWhenClogged(socket);
}

/** A client that has gone, or has stopped reading, never sees the ping. */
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

/** Replies to a client's own messages have no queue to bound them. */
function dropWhenClogged(socket: WebSocket): void {
  const check = (): void => {
    if (socket.bufferedAmount > LIMITS.unreadBytes) socket.terminate();
  };
  socket.on('message', check).on('ping', check);
}
