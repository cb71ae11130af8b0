import type { Socket } from 'node:net';
import { Client, DatabaseError, Pool, type ClientBase, type ClientConfig } from 'pg';
import { DatabaseTimeout, LONG_WORK_NAME, TIME_LIMITS } from './time-limits';

/** Past its limit, a statement is stuck where the server cannot cancel it, such as on a dead disk. */
const STILL_WORKING = `
  SELECT pid FROM pg_stat_activity
  WHERE pid = ANY($1) AND state NOT LIKE 'idle%' AND (
    application_name = '${LONG_WORK_NAME}' OR query_start IS NULL
    OR query_start > now() - interval '${TIME_LIMITS.statement} seconds')`;

/** One connection, and how long it has waited without hearing from the server. */
class WatchedConnection {
  /** The server's process for it. */
  pid: number | undefined;
  silentSeconds = 0;
  private bytesRead = 0;
  private bytesAnswered: number | undefined;

  constructor(private readonly client: Client) {
    client.connection.on('readyForQuery', () => (this.bytesAnswered = this.socket.bytesWritten));
  }

  /** Looked up each time, because starting TLS replaces it. */
  get socket(): Socket {
    return this.client.connection.stream as Socket;
  }

  /** True while it connects, runs a statement or says goodbye. */
  get isWaiting(): boolean {
    return this.socket.bytesWritten !== this.bytesAnswered;
  }

  get isIdle(): boolean {
    return !this.isWaiting && this.client.getTransactionStatus() === 'I';
  }

  countSecond(): void {
    const isSilent = this.isWaiting && this.socket.bytesRead === this.bytesRead;
    this.silentSeconds = isSilent ? this.silentSeconds + 1 : 0;
    this.bytesRead = this.socket.bytesRead;
  }
}

/**
 * Closes connections to a server that hangs, or that the network has cut off. A slow statement is
 * just as silent, so another connection first asks the server which ones it is still working for.
 * Seconds are counted in timer ticks, so that a stall of this process is not blamed on the server.
 */
export class ConnectionWatchdog {
  /** node-postgres's client, watched from the moment that it is made. */
  readonly Client: new (config?: ClientConfig) => Client;
  private readonly connections = new Map<ClientBase, WatchedConnection>();
  private readonly asker: Pool;
  private readonly timer = setInterval(() => this.check(), 1000).unref();
  private isAsking = false;

  constructor(server: ClientConfig) {
    const { connections } = this;
    this.Client = class extends Client {
      constructor(config?: ClientConfig) {
        super(config);
        connections.set(this, new WatchedConnection(this));
        this.connection.once('end', () => connections.delete(this));
      }
    };
    const application_name = 'cotton-tree-watchdog';
    this.asker = new Pool({ ...server, Client: this.Client, application_name, max: 1 });
    // The pool drops a broken connection by itself, and opens another for the next question.
    this.asker.on('error', () => undefined);
  }

  /** Lets a connection run slow statements. The id that a pooler reports is not the server's. */
  async identify(client: ClientBase): Promise<void> {
    const { rows } = await client.query<{ pid: number }>('SELECT pg_backend_pid() AS pid');
    const connection = this.connections.get(client);
    if (connection) connection.pid = rows[0]?.pid;
  }

  /** Closes what is still open, since a server that hangs never answers a goodbye. */
  stop(): void {
    clearInterval(this.timer);
    void this.asker.end();
    for (const { socket } of this.connections.values()) socket.destroy();
  }

  private check(): void {
    const all = [...this.connections.values()];
    for (const connection of all) connection.countSecond();

    const dead = all.filter(({ silentSeconds }) => silentSeconds >= TIME_LIMITS.silence);
    if (dead.length > 0) {
      // The idle ones took the same route, and each would cost a request the same wait.
      const idle = all.filter((connection) => connection.isIdle);
      const reason = `the server did not answer for ${TIME_LIMITS.silence} seconds`;
      for (const { socket } of [...dead, ...idle]) socket.destroy(new DatabaseTimeout(reason));
    }

    const silent = all.filter(({ pid, silentSeconds }) => pid && silentSeconds > 0);
    if (silent.length > 0 && !this.isAsking) void this.excuseThoseWorking(silent);
  }

  private async excuseThoseWorking(silent: WatchedConnection[]): Promise<void> {
    this.isAsking = true;
    let working: WatchedConnection[];
    try {
      const pids = silent.map(({ pid }) => pid);
      const { rows } = await this.asker.query<{ pid: number }>(STILL_WORKING, [pids]);
      working = silent.filter(({ pid }) => rows.some((row) => row.pid === pid));
    } catch (error) {
      // A server that refuses, say because it has no free slot, is alive and keeps its own limits.
      working = error instanceof DatabaseError ? silent : [];
    }
    for (const connection of working) connection.silentSeconds = 0;
    this.isAsking = false;
  }
}
