import { createHash, randomUUID } from 'node:crypto';
import path from 'node:path';
import { Client } from 'pg';
import { startServer } from '../server/src/app/start-server';
import { foldTallies } from '../server/src/features/admin/overview/overview';
import { loadConfig } from '../server/src/platform/config';
import { allowLongWork } from '../server/src/platform/database/time-limits';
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
  /** A direct connection, for looking up the right answers. */
  client: Client;
}

export async function seedDatabase(
  serverUrl: string,
  users: number,
  moreStatements: string[] = [],
): Promise<SeededDatabase> {
  const name = `site_of_${users}_${randomUUID().slice(0, 8)}`;
  const administrator = new Client(serverUrl);
  await administrator.connect();
  await administrator.query(`CREATE DATABASE ${name}`).finally(() => administrator.end());

  const url = new URL(name, serverUrl).href;
  await fill({ DATABASE_URL: url, DATA_DIR }, users, moreStatements);
  const client = new Client(url);
  await client.connect();
  await client.query('VACUUM FULL tallies');
  await client.query('VACUUM ANALYZE');
  await client.query('CHECKPOINT');
  return { url, users, client };
}

/** Seeds a site on the embedded database, and returns its data folder. */
export async function seedDataFolder(users: number, moreStatements: string[]): Promise<string> {
  const folder = path.join(DATA_DIR, `embedded-${randomUUID()}`);
  await fill({ DATA_DIR: folder }, users, [...moreStatements, 'ANALYZE']);
  return folder;
}

/** Starts the real server to migrate the database and create one character for the seed to copy. */
async function fill(
  storage: NodeJS.ProcessEnv,
  users: number,
  moreStatements: string[],
): Promise<void> {
  const env = { ...storage, PORT: '0', LOG_LEVEL: 'silent' };
  const server = await startServer(loadConfig(env), { dailyBackups: false });
  const { db } = server.services;
  await createCharacter(await signUp(server.url));
  for (const statement of [...SEED_STATEMENTS, ...moreStatements]) {
    await db.transaction(async (transaction) => {
      await allowLongWork(transaction);
      await transaction.query(statement.replaceAll(':users', String(users)));
    });
  }
  // A running site does this every minute, so it never has two years of tallies to add up.
  await foldTallies(db);
  await server.stop();
}
