import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { Client } from 'pg';

const postgresUrl = process.env.TEST_DATABASE_URL;

export interface TestDatabase {
  name: string;
  /** The settings that point a server at it. */
  env: { DATA_DIR: string; DATABASE_URL?: string };
}

export async function administer(statement: string): Promise<void> {
  const client = new Client(postgresUrl);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

function folderOf(name: string): string {
  return path.join(os.tmpdir(), name);
}

/** Creates an empty database, or a copy of the one named by `template`. */
export async function createDatabase(template?: string): Promise<TestDatabase> {
  const name = `cotton_tree_test_${randomBytes(6).toString('hex')}`;
  const DATA_DIR = folderOf(name);
  if (!postgresUrl) {
    if (template) fs.cpSync(folderOf(template), DATA_DIR, { recursive: true });
    return { name, env: { DATA_DIR } };
  }
  await administer(`CREATE DATABASE ${name} TEMPLATE ${template ?? 'template0'}`);
  const url = new URL(postgresUrl);
  url.pathname = name;
  return { name, env: { DATA_DIR, DATABASE_URL: url.href } };
}

/** The embedded database clears its whole cache at each start, and a test's data is small. */
export function useSmallCache(dataDir: string): void {
  const settings = path.join(dataDir, 'database', 'postgresql.auto.conf');
  fs.appendFileSync(settings, 'shared_buffers = 16MB\n');
}

/** A migrated and seeded database, copied from the one that the whole run shares. */
export function copyTemplate(): Promise<TestDatabase> {
  return createDatabase(process.env.TEST_TEMPLATE);
}

/** Creates a database with no tables, by copying, since making an embedded one takes seconds. */
export function copyBlank(): Promise<TestDatabase> {
  return createDatabase(process.env.TEST_BLANK);
}

export async function dropDatabase(name: string): Promise<void> {
  fs.rmSync(folderOf(name), { recursive: true, force: true });
  if (postgresUrl) await administer(`DROP DATABASE ${name} WITH (FORCE)`);
}
