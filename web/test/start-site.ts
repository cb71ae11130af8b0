import { execFile } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';
import { signUp, succeed } from '../../server/test/factories';
import { ServerProcess } from '../../server/test/server-process';
import { copyTemplate, dropDatabase } from '../../server/test/test-database';

const VITE = path.join(__dirname, '../../node_modules/vite/bin/vite.js');
const CLAIM = 'mutation ($token: String!) { claimFirstAdmin(token: $token) { user { id } } }';

const cleanUps: (() => unknown)[] = [];

async function buildApp(): Promise<void> {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'cotton_tree_test_'));
  cleanUps.push(() => fs.rmSync(folder, { recursive: true }));
  const args = [VITE, 'build', path.join(__dirname, 'page'), '--outDir', folder];
  const env = { ...process.env, NODE_ENV: 'production' };
  await promisify(execFile)(process.execPath, args, { env });
  process.env.TEST_APP_SCRIPT = path.join(folder, 'app.js');
}

async function startServer(): Promise<void> {
  // Until the server's suites have made their template this is empty, and the server fills it.
  const database = await copyTemplate();
  cleanUps.push(() => dropDatabase(database.name));
  const server = new ServerProcess(database.env);
  cleanUps.push(() => server.stop());

  const admin = await signUp(await server.url());
  await succeed(admin, CLAIM, { token: await server.printed(/token=(\S+)\n/) }, 'user');
  process.env.TEST_SITE_URL = admin.url;
  process.env.TEST_ADMIN_COOKIE = admin.cookie;
}

export async function stopSite(): Promise<void> {
  for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp();
}

/** Builds the app and starts the one server that every route test shares. */
export default async function startSite(): Promise<void> {
  const steps = [buildApp(), startServer()];
  try {
    await Promise.all(steps);
  } catch (error) {
    // Jest runs no teardown after a setup that failed.
    await Promise.allSettled(steps);
    await stopSite();
    throw error;
  }
}
