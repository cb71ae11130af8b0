import { makeVar } from '@apollo/client';
import { CloseCode, createClient, type Client } from 'graphql-ws';
import { reconnections } from '../offline/connection';
import { pageUserId, signInRecheckRequests } from '../viewer/page-user';

const PING_EVERY_MS = 10_000;
const PONG_TIMEOUT_MS = 5000;
const MAX_RETRY_DELAY_MS = 5000;
const IDLE_CLOSE_MS = 1000;

/**
 * Counts how often the socket has closed. An event from before the last closure may be out of date.
 */
export const socketClosures = makeVar(0);

let hasEverConnected = false;

/** Whether the socket has failed without ever opening, as it does behind some proxies. */
export function isSocketBlocked(): boolean {
  return !hasEverConnected && socketClosures() > 0;
}

/**
 * The delay grows to a cap, with jitter so that clients do not all reconnect at once after a
 * restart.
 */
export function retryDelay(retries: number): number {
  return Math.min(MAX_RETRY_DELAY_MS, 500 * 2 ** retries) * (0.5 + Math.random() / 2);
}

/** Creates a graphql-ws client that retries forever, and uses pings to notice a dead connection. */
export function createSocket({ staysOpen = false } = {}): Client {
  let pongTimer: ReturnType<typeof setTimeout> | undefined;
  const client = createClient({
    url: `${window.location.origin.replace('http', 'ws')}/graphql`,
    connectionParams: () => ({ viewerId: pageUserId() ?? undefined }),
    lazy: !staysOpen,
    lazyCloseTimeout: IDLE_CLOSE_MS,
    keepAlive: PING_EVERY_MS,
    connectionAckWaitTimeout: PING_EVERY_MS,
    retryAttempts: Infinity,
    shouldRetry: () => true,
    retryWait: (retries) => new Promise((resolve) => setTimeout(resolve, retryDelay(retries))),
    on: {
      ping(received) {
        if (!received) pongTimer = setTimeout(() => client.terminate(), PONG_TIMEOUT_MS);
      },
      pong(received) {
        if (received) clearTimeout(pongTimer);
      },
      connected(_socket, _payload, wasRetry) {
        hasEverConnected = true;
        if (!wasRetry) return;
        signInRecheckRequests.next();
        reconnections.next();
      },
      closed(event) {
        clearTimeout(pongTimer);
        socketClosures(socketClosures() + 1);
        if ((event as { code?: CloseCode }).code === CloseCode.Forbidden)
          signInRecheckRequests.next();
      },
    },
  });
  window.addEventListener('offline', () => client.terminate());
  return client;
}
