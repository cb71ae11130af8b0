import { Client } from 'pg';
import { ApiClient } from './api-client';
import { createCharacter, signUp, type Player } from './factories';
import type { Json } from './json';
import { ServerProcess } from './server-process';
import { administer, createDatabase, dropDatabase, type TestDatabase } from './test-database';

/** Two servers that were started together on one empty PostgreSQL database. */
class TwoProcesses {
  database!: TestDatabase;
  servers: ServerProcess[] = [];
  east = '';
  west = '';

  async start(): Promise<void> {
    this.database = await createDatabase();
    const [east, west] = [
      new ServerProcess(this.database.env),
      new ServerProcess(this.database.env),
    ];
    this.servers = [east, west];
    [this.east, this.west] = await Promise.all([east.url(), west.url()]);
  }

  async sql(statement: string): Promise<Json[]> {
    const client = new Client(this.database.env.DATABASE_URL);
    await client.connect();
    return (await client.query<object>(statement).finally(() => client.end())).rows;
  }

  cutListeners(): Promise<void> {
    return administer(`SELECT pg_terminate_backend(pid) FROM pg_stat_activity
      WHERE datname = '${this.database.name}' AND application_name = 'cotton-tree-listener'`);
  }

  async newAdmin(url: string): Promise<Player> {
    const admin = await signUp(url);
    await this.sql(`UPDATE users SET role = 'ADMIN' WHERE id = '${admin.id}'`);
    return admin;
  }

  /** Creates players with a character each, half of them on each process. */
  crowd(size: number): Promise<{ client: Player; characterId: string }[]> {
    return Promise.all(
      Array.from({ length: size }, async (_, index) => {
        const client = await signUp(index % 2 ? this.east : this.west);
        return { client, characterId: await createCharacter(client) };
      }),
    );
  }
}

export function useTwoProcesses(): TwoProcesses {
  const pair = new TwoProcesses();
  beforeAll(() => pair.start());
  afterAll(async () => {
    await Promise.all(pair.servers.map((server) => server.stop()));
    await dropDatabase(pair.database.name);
  });
  return pair;
}

/** Returns a client with the same sign-in that talks to the process at `url`. */
export function via(url: string, client: ApiClient): ApiClient {
  return new ApiClient(url, { cookie: client.cookie });
}
