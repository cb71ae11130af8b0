import { createHash } from 'node:crypto';
import { Client } from 'pg';
import { startServer } from '../server/src/app/start-server';
import { foldTallies } from '../server/src/features/admin/overview/overview';
import { loadConfig } from '../server/src/platform/config';
import { createCharacter, signUp } from '../server/test/factories';
import { DATA_DIR } from './programs';
import { SEED_STATEMENTS } from './seed-statements';

/** User 1 is an admin. Every user is signed in, and has two characters. */
export const ADMIN = 1;

export function cookieOf(user: number): string {
  return `cotton_tree=bench-${user}`;
}

/** Rows are numbered, and an id is a hash of the number, so ids are as scattered as real ones. */
export function idOf(kind: 'user' | 'character' | 'session', number: number): string {
  const hex = createHash('md5').update(`${kind}${number}`).digest('hex');
  return hex.replace(/(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
}

export interface SeededDatabase {
  url: string;
  users: number;
  /** For asking what the right answer is. */
  client: Client;
}

export async function seedDatabase(serverUrl: string, users: number): Promise<SeededDatabase> {
  const name = `site_of_${users}`;
  const administrator = new Client(serverUrl);
  await administrator.connect();
  await administrator.query(`CREATE DATABASE ${name}`).finally(() => administrator.end());

  const url = new URL(name, serverUrl).href;
  await fill(url, users);
  const client = new Client(url);
  await client.connect();
  await client.query('VACUUM FULL tallies');
  await client.query('VACUUM ANALYZE');
  await client.query('CHECKPOINT');
  return { url, users, client };
}

/** The product migrates the database and makes one real character, which the seed copies. */
async function fill(url: string, users: number): Promise<void> {
  const env = { DATABASE_URL: url, DATA_DIR, PORT: '0', LOG_LEVEL: 'silent' };
  const server = await startServer(loadConfig(env));
  const { db } = server.services;
  await createCharacter(await signUp(server.url));
  for (const statement of SEED_STATEMENTS) {
    await db.query(statement.replaceAll(':users', String(users)));
  }
  // A site does this every minute, so it never has two years' tallies waiting.
  await foldTallies(db);
  await server.stop();
}
