import { once } from 'node:events';
import WebSocket from 'ws';
import { cookieOf } from './seed';
import { dataOf } from './site';
import { webOperation } from './web-operations';

const ROSTER_CHANGED = webOperation('RosterChanged');
const MESSAGE_TIMEOUT_MS = 60_000;
const CONNECTING_AT_ONCE = 100;

export interface ReceivedMessage {
  at: number;
  message: Buffer;
}

export interface RosterEvent {
  kind: string;
  gameSession: { id: string; seats: { player: { id: string } }[] };
}

export function rosterEventOf({ message }: ReceivedMessage): RosterEvent {
  const { payload } = JSON.parse(message.toString()) as { payload: object };
  return dataOf<{ rosterChanged: RosterEvent }>(JSON.stringify(payload)).rosterChanged;
}

/** A socket that timestamps each message and parses it later, so that parsing is not timed. */
export class Subscriber {
  private readonly arrivals: ReceivedMessage[] = [];
  private wake: (() => void) | undefined;

  private constructor(private readonly socket: WebSocket) {
    socket.on('message', (message: Buffer) => {
      this.arrivals.push({ at: performance.now(), message });
      this.wake?.();
    });
  }

  static async connect(url: string, user: number): Promise<Subscriber> {
    const socket = new WebSocket(`${url.replace('http', 'ws')}/graphql`, 'graphql-transport-ws', {
      headers: { cookie: cookieOf(user) },
    });
    await once(socket, 'open');
    return new Subscriber(socket);
  }

  /** Subscribes as the session's page does, and takes the first snapshot. */
  static async watchRoster(url: string, user: number, id: string): Promise<Subscriber> {
    const subscriber = await Subscriber.connect(url, user);
    rosterEventOf(await subscriber.subscribe(ROSTER_CHANGED, id));
    return subscriber;
  }

  /** Subscribes to one session, and returns the first event. */
  async subscribe(query: string, id: string): Promise<ReceivedMessage> {
    await this.exchange({ type: 'connection_init' });
    return this.exchange({ type: 'subscribe', id: '1', payload: { query, variables: { id } } });
  }

  /** The next message. Throws if none comes. */
  async next(): Promise<ReceivedMessage> {
    if (this.arrivals.length === 0) {
      const timeout = setTimeout(() => this.wake?.(), MESSAGE_TIMEOUT_MS);
      await new Promise<void>((resolve) => (this.wake = resolve));
      clearTimeout(timeout);
    }
    const arrival = this.arrivals.shift();
    if (!arrival) throw new Error('A subscriber missed an event.');
    return arrival;
  }

  async close(): Promise<void> {
    this.socket.close();
    await once(this.socket, 'close');
  }

  private exchange(message: object): Promise<ReceivedMessage> {
    this.socket.send(JSON.stringify(message));
    return this.next();
  }
}

/** Runs `work` for each number below `total`, a hundred at a time. */
export async function mapInBatches<Value>(
  total: number,
  work: (index: number) => Promise<Value>,
): Promise<Value[]> {
  const values: Value[] = [];
  while (values.length < total) {
    const length = Math.min(CONNECTING_AT_ONCE, total - values.length);
    const wave = Array.from({ length }, (_, offset) => work(values.length + offset));
    values.push(...(await Promise.all(wave)));
  }
  return values;
}
