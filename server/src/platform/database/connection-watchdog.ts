import type { Socket } from 'node:net';
import { Client, DatabaseError, Pool, type ClientBase, type ClientConfig } from 'pg';
import { DatabaseTimeout, LONG_WORK_NAME, TIME_LIMITS } from './time-limits';

/**
 * Selects the server processes that are still working. A statement past its time limit does not
 * count, because it must be stuck where the server cannot cancel it, such as on a dead disk.
 */
const STILL_WORKING = `
  SELECT pid FROM pg_stat_activity
  WHERE pid = ANY($1) AND state NOT LIKE 'idle%' AND (
    application_name = '${LONG_WORK_NAME}' OR query_start IS NULL
    OR query_start > now() - interval '${TIME_LIMITS.statement} seconds')`;

/** One connection, and how long it has waited without hearing from the server. */
class WatchedConnection {
  /** The id of the server process that serves this connection. */
  pid: number | undefined;
  silentSeconds = 0;
  private bytesRead = 0;
  private bytesAnswered: number | undefined;

  constructor(private readonly client: Client) {
    client.connection.on('readyForQuery', () => (this.bytesAnswered = this.socket.bytesWritten));
  }

  /** The socket is looked up each time, because starting TLS replaces it. */
  get socket(): Socket {
    return this.client.connection.stream as Socket;
  }

  /** True while the connection is opening, running a statement or closing. */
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
  /** A subclass of node-postgres's client whose instances are all watched. */
  readonly Client: new (config?: ClientConfig) => Client;
  private readonly connections = new Map<ClientBase, WatchedConnection>();
  private readonly probePool: Pool;
  private readonly timer = setInterval(() => this.check(), 1000).unref();
  private isProbing = false;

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
    this.probePool = new Pool({ ...server, Client: this.Client, application_name, max: 1 });
    // The pool drops a broken connection by itself, and opens another for the next query.
    this.probePool.on('error', () => undefined);
  }

  /**
   * Records the connection's server process, without which its slow statements count as hangs. The
   * id is queried because the one that a connection pooler reports is not the server's.
   */
  async identify(client: ClientBase): Promise<void> {
    const { rows } = await client.query<{ pid: number }>('SELECT pg_backend_pid() AS pid');
    const connection = this.connections.get(client);
    if (connection) connection.pid = rows[0]?.pid;
  }

  /** Destroys the remaining sockets, because a hung server never completes a graceful close. */
  stop(): void {
    clearInterval(this.timer);
    void this.probePool.end();
    for (const { socket } of this.connections.values()) socket.destroy();
  }

  private check(): void {
    const all = [...this.connections.values()];
    for (const connection of all) connection.countSecond();

    const dead = all.filter(({ silentSeconds }) => silentSeconds >= TIME_LIMITS.silence);
    if (dead.length > 0) {
      // Idle connections use the same network path, so each would make a request wait as long.
      const idle = all.filter((connection) => connection.isIdle);
      const reason = `the server did not answer for ${TIME_LIMITS.silence} seconds`;
      for (const { socket } of [...dead, ...idle]) socket.destroy(new DatabaseTimeout(reason));
    }

    const silent = all.filter(({ pid, silentSeconds }) => pid && silentSeconds > 0);
    if (silent.length > 0 && !this.isProbing) void this.resetSilenceIfStillWorking(silent);
  }

  private async resetSilenceIfStillWorking(silent: WatchedConnection[]): Promise<void> {
    this.isProbing = true;
    let working: WatchedConnection[];
    try {
      const pids = silent.map(({ pid }) => pid);
      const { rows } = await this.probePool.query<{ pid: number }>(STILL_WORKING, [pids]);
      working = silent.filter(({ pid }) => rows.some((row) => row.pid === pid));
    } catch (error) {
      // A server that returns an error (say, no free slots) is alive and enforces its own limits.
      working = error instanceof DatabaseError ? silent : [];
    }
    for (const connection of working) connection.silentSeconds = 0;
    this.isProbing = false;
  }
}
