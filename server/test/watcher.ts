import type { FormattedExecutionResult } from 'graphql';
import { createClient, type Client, type SubscribePayload } from 'graphql-ws';
import WebSocket from 'ws';
import { onlyField, type Json } from './json';

export function socketClient(url: string, headers: Record<string, string>): Client {
  return createClient({
    url: `${url.replace('http', 'ws')}/graphql`,
    retryAttempts: 0,
    webSocketImpl: class extends WebSocket {
      constructor(address: string, protocol: string) {
        super(address, protocol, { headers });
      }
    },
  });
}

type Ending = 'completed' | { errors: Json } | { closed: number; reason: string };

/** One subscription on a socket of its own. */
export class Watcher {
  private readonly client: Client;
  private readonly results: AsyncIterator<FormattedExecutionResult<Json, unknown>>;
  private upcoming: Promise<IteratorResult<FormattedExecutionResult<Json, unknown>>>;

  constructor(url: string, headers: Record<string, string>, payload: SubscribePayload) {
    this.client = socketClient(url, headers);
    this.results = this.client.iterate(payload);
    this.upcoming = this.results.next();
    // The next caller still sees a failure. This only prevents an unhandled rejection until then.
    this.upcoming.catch(() => undefined);
  }

  async nextResult(): Promise<FormattedExecutionResult<Json, unknown>> {
    const result = await this.upcoming;
    if (result.done) throw new Error('The subscription ended');
    this.upcoming = this.results.next();
    this.upcoming.catch(() => undefined);
    return result.value;
  }

  /** The next event's root field. Throws if it came with errors. */
  async next(): Promise<Json> {
    return onlyField(await this.nextResult());
  }

  /** Waits for the subscription to end, and returns how it did. Throws if an event comes first. */
  async ending(): Promise<Ending> {
    let result;
    try {
      result = await this.upcoming;
    } catch (failure) {
      if (Array.isArray(failure)) return { errors: failure };
      const { code, reason } = failure as { code: number; reason: string };
      return { closed: code, reason };
    }
    if (!result.done) throw new Error(`Unexpected event: ${JSON.stringify(result.value)}`);
    return 'completed';
  }

  async close(): Promise<void> {
    await this.client.dispose();
  }
}
