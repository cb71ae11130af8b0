import type { Client } from 'pg';
import { BROADCAST_CHANNEL, type Broadcasts } from '../events/broadcasts';
import type { Logger } from '../logger';
import { applySessionSettings } from './session-settings';

const RETRY_MS = 1000;
/** After a shorter break, subscribers just get a fresh snapshot instead of an error. */
const FAILURES_IN_AN_OUTAGE = 4;
const HEARTBEAT_MS = 10_000;

/** A dedicated connection for LISTEN, which reconnects whenever it is lost. */
export class PostgresListener {
  private client: Client | undefined;
  private timer: NodeJS.Timeout | undefined;
  private stopped = false;
  private failuresInARow = 0;

  constructor(
    private readonly createClient: () => Client,
    private readonly broadcasts: Broadcasts,
    private readonly logger: Logger,
  ) {}

  async start(): Promise<void> {
    const client = this.createClient();
    this.client = client;
    client.on('notification', ({ payload }) => this.broadcasts.receive(payload ?? ''));
    client.on('error', (error) => this.replace(client, error));
    try {
      await client.connect();
      await applySessionSettings(client);
      await client.query(`LISTEN ${BROADCAST_CHANNEL}`);
    } catch (error) {
      this.replace(client, error);
      return;
    }
    this.failuresInARow = 0;
    // Any notification sent before this moment was missed.
    this.broadcasts.reportGap();
    this.scheduleHeartbeat(client);
  }

  stop(): void {
    this.stopped = true;
    clearTimeout(this.timer);
    void this.client?.end();
  }

  /** Pings the server, because a connection that only listens never notices a dropped network. */
  private scheduleHeartbeat(client: Client): void {
    if (this.stopped || client !== this.client) return;
    this.timer = setTimeout(() => {
      client.query('SELECT 1').then(
        () => this.scheduleHeartbeat(client),
        (error: unknown) => this.replace(client, error),
      );
    }, HEARTBEAT_MS);
  }

  private replace(client: Client, err: unknown): void {
    if (this.stopped || client !== this.client) return;
    this.logger.warn({ err }, 'Lost the connection for live updates; reconnecting');
    this.failuresInARow += 1;
    if (this.failuresInARow === FAILURES_IN_AN_OUTAGE) this.broadcasts.reportOutage();
    this.client = undefined;
    void client.end();
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.start(), RETRY_MS);
  }
}
