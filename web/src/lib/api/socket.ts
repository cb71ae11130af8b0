import { makeVar } from '@apollo/client';
import { CloseCode, createClient, type Client } from 'graphql-ws';
import { pageUserId, signInDoubts } from '../viewer/page-user';

const PING_EVERY_MS = 10_000;
const PONG_TIMEOUT_MS = 5000;
const MAX_RETRY_DELAY_MS = 5000;
const LINGER_MS = 1000;

/** Rises whenever the socket closes: what was heard under an earlier count is no longer live. */
export const socketClosures = makeVar(0);

/** Grows to a cap, with jitter so that a restarted server is not met by everyone at once. */
export function retryDelay(retries: number): number {
  return Math.min(MAX_RETRY_DELAY_MS, 500 * 2 ** retries) * (0.5 + Math.random() / 2);
}

/** A graphql-ws client that never gives up, and notices a connection that has silently died. */
export function createSocket({ staysOpen = false } = {}): Client {
  let pongTimer: ReturnType<typeof setTimeout> | undefined;
  const client = createClient({
    url: `${window.location.origin.replace('http', 'ws')}/graphql`,
    connectionParams: () => ({ viewerId: pageUserId() ?? undefined }),
    lazy: !staysOpen,
    lazyCloseTimeout: LINGER_MS,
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
        if (wasRetry) signInDoubts.next();
      },
      closed(event) {
        clearTimeout(pongTimer);
        socketClosures(socketClosures() + 1);
        if ((event as { code?: CloseCode }).code === CloseCode.Forbidden) signInDoubts.next();
      },
    },
  });
  window.addEventListener('offline', () => client.terminate());
  return client;
}
