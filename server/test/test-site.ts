import assert from 'node:assert/strict';
import type { GraphQLSchema } from 'graphql';
import type { Role } from '../../rules/access/roles';
import { createSchema } from '../src/app/schema';
import { startServer, type RunningServer } from '../src/app/start-server';
import { loadConfig } from '../src/platform/config';
import { createLogger } from '../src/platform/logger';
import { ApiClient } from './api-client';
import { eventually } from './eventually';
import { signUp, type Player } from './factories';
import { Outbox } from './outbox';
import { copyTemplate, dropDatabase, type TestDatabase } from './test-database';

/** This is a closed port, so that a test with no fake Discord cannot reach the real one. */
const NO_DISCORD = { DISCORD_STAND_IN: 'http://127.0.0.1:9' };

/** Building it takes as long as a small suite. */
const SHARED_SCHEMA = createSchema();

/** A real server on a free port, with a database of its own. */
export class TestSite {
  server!: RunningServer;
  database!: TestDatabase;
  schema: GraphQLSchema = SHARED_SCHEMA;
  readonly logLines: string[] = [];
  private isRunning = false;

  constructor(readonly env: NodeJS.ProcessEnv) {}

  get url(): string {
    return `http://127.0.0.1:${this.server.services.config.port}`;
  }

  get outbox(): Outbox {
    return new Outbox(this.database.env.DATA_DIR);
  }

  /** Waits until every job that is due has run. */
  async settle(): Promise<void> {
    const due =
      "pgboss.job WHERE state < 'completed' AND start_after < now() + interval '1 minute'";
    await eventually(async () => assert.equal(await this.count(due), 0, 'Jobs are still due'));
  }

  /** Makes every delayed job due now, and waits until they have run. */
  async runDelayedJobs(): Promise<void> {
    await this.sql("UPDATE pgboss.job SET start_after = now() WHERE state = 'created'");
    await this.settle();
  }

  async start(): Promise<void> {
    const config = loadConfig({ PORT: '0', ...NO_DISCORD, ...this.database.env, ...this.env });
    const logger = createLogger(config, { write: (line) => this.logLines.push(line) });
    this.server = await startServer(config, { logger, dailyBackups: false, schema: this.schema });
    this.isRunning = true;
  }

  async stop(): Promise<void> {
    if (this.isRunning) await this.server.stop();
    this.isRunning = false;
  }

  async restart(): Promise<void> {
    await this.stop();
    await this.start();
  }

  visitor(headers?: Record<string, string>): ApiClient {
    return new ApiClient(this.url, headers);
  }

  async player(role: Role = 'USER'): Promise<Player> {
    const player = await signUp(this.url);
    if (role !== 'USER') await this.setRole(player, role);
    return player;
  }

  async setRole(player: Player, role: Role): Promise<void> {
    await this.sql('UPDATE users SET role = $1 WHERE id = $2', [role, player.id]);
  }

  sql<Row = Record<string, unknown>>(statement: string, parameters?: unknown[]): Promise<Row[]> {
    return this.server.services.db.query(statement, parameters);
  }

  /** The server's metrics, as Prometheus would read them. It needs METRICS_PORT. */
  async metrics(): Promise<string> {
    const port = this.server.services.config.metrics?.port;
    return (await fetch(`http://127.0.0.1:${port}/metrics`)).text();
  }

  async metric(name: string): Promise<number> {
    return Number(new RegExp(`^${name} (.+)$`, 'm').exec(await this.metrics())?.[1]);
  }

  async count(table: string): Promise<number> {
    const [row] = await this.sql<{ count: string }>(`SELECT count(*) FROM ${table}`);
    return Number(row?.count);
  }

  /** Counts the SQL statements that the server runs during `work`. */
  async countStatements(work: () => Promise<unknown>): Promise<number> {
    await this.settle();
    const logQuery = jest.spyOn(this.server.services.db.logger, 'logQuery');
    await work();
    const count = logQuery.mock.calls.length;
    logQuery.mockRestore();
    return count;
  }
}

/** Starts a site before the suite's tests, and removes it after them. */
export function useTestSite(env: NodeJS.ProcessEnv = {}): TestSite {
  const site = new TestSite(env);
  beforeAll(async () => {
    site.database = await copyTemplate();
    await site.start();
  });
  afterAll(async () => {
    await site.stop();
    await dropDatabase(site.database.name);
  });
  return site;
}
