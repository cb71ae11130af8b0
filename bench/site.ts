import fs from 'node:fs';
import { Agent, request, type IncomingMessage } from 'node:http';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { freePort } from '../server/test/free-port';
import { DATA_DIR, startProgram, type Program } from './programs';
import { cookieOf } from './seed';

const DAILY_BACKUP = /^daily-.*\.ctbackup$/;
const MAX_BACKUP_MS = 600_000;

const agent = new Agent({ keepAlive: true });

export interface Operation {
  query: string;
  variables?: Record<string, unknown>;
}

export function headersFor(user: number): Record<string, string> {
  return { 'content-type': 'application/json', cookie: cookieOf(user) };
}

/** Uses plain `http`, because fetch's own overhead is longer than some answers take. */
export async function post(url: string, body: string, user = 1): Promise<string> {
  const response = await new Promise<IncomingMessage>((resolve, reject) => {
    const options = { method: 'POST', agent, headers: headersFor(user) };
    request(url, options, resolve).on('error', reject).end(body);
  });
  return text(response);
}

export function dataOf<Data>(answer: string): Data {
  const { data, errors } = JSON.parse(answer) as { data: Data; errors?: unknown };
  if (errors) throw new Error(`An operation failed: ${JSON.stringify(errors)}`);
  return data;
}

/** A site backs up at start-up unless it has today's backup. Waiting keeps that out of timings. */
async function waitForDailyBackup(dataDir: string): Promise<void> {
  const folder = path.join(dataDir, 'backups');
  const isSaved = (): boolean =>
    fs.existsSync(folder) && fs.readdirSync(folder).some((name) => DAILY_BACKUP.test(name));
  const deadline = Date.now() + MAX_BACKUP_MS;
  while (!isSaved()) {
    if (Date.now() > deadline) throw new Error('The site did not make its daily backup.');
    await sleep(100);
  }
}

/** The built product in a process of its own, with default settings and metrics on. */
export class Site {
  private constructor(
    private readonly program: Program,
    private readonly metricsUrl: string,
  ) {}

  static start(databaseUrl: string): Promise<Site> {
    return Site.startWith({ DATABASE_URL: databaseUrl, DATA_DIR });
  }

  static async startWith(env: NodeJS.ProcessEnv & { DATA_DIR: string }): Promise<Site> {
    const metricsPort = await freePort();
    const program = await startProgram(() => ['dist/server/src/cli/main.js'], {
      ...env,
      METRICS_PORT: String(metricsPort),
    });
    await waitForDailyBackup(env.DATA_DIR);
    return new Site(program, `http://127.0.0.1:${metricsPort}/metrics`);
  }

  get url(): string {
    return this.program.url;
  }

  async ask<Data>(user: number, operation: Operation): Promise<Data> {
    return dataOf<Data>(await post(`${this.url}/graphql`, JSON.stringify(operation), user));
  }

  async metric(name: string): Promise<number> {
    const metrics = await (await fetch(this.metricsUrl)).text();
    const value = new RegExp(`^${name} (.+)$`, 'm').exec(metrics)?.[1];
    if (value === undefined) throw new Error(`There is no metric ${name}.`);
    return Number(value);
  }

  async megabytes(): Promise<number> {
    return (await this.metric('process_resident_memory_bytes')) / 1_000_000;
  }

  stop(): Promise<void> {
    return this.program.stop();
  }
}
