import { Agent, request, type IncomingMessage } from 'node:http';
import { text } from 'node:stream/consumers';
import { freePort } from '../server/test/free-port';
import { DATA_DIR, startProgram, type Program } from './programs';
import { cookieOf } from './seed';

const agent = new Agent({ keepAlive: true });

export interface Operation {
  query: string;
  variables?: Record<string, unknown>;
}

export function headersFor(user: number): Record<string, string> {
  return { 'content-type': 'application/json', cookie: cookieOf(user) };
}

/** Plain `http`, because fetch would add more time of its own than some answers take. */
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

/** The built product in a process of its own, with default settings and metrics on. */
export class Site {
  private constructor(
    private readonly program: Program,
    private readonly metricsUrl: string,
  ) {}

  static async start(databaseUrl: string): Promise<Site> {
    const metricsPort = await freePort();
    const program = await startProgram(() => ['dist/server/src/cli/main.js'], {
      DATABASE_URL: databaseUrl,
      DATA_DIR,
      METRICS_PORT: String(metricsPort),
    });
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
