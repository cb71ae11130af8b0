// Installs the package into an empty folder, as an operator would, and uses the site that
// `npx cotton-tree` serves there on the first release's data. It installs the tarball, or with --git
// this clone's HEAD.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { ApiClient } from '../server/test/api-client';
import { emailOf } from '../server/test/club';
import { eventually } from '../server/test/eventually';
import {
  createCharacter,
  createSession,
  PASSWORD,
  signUp,
  takeSeat,
} from '../server/test/factories';
import { freePort } from '../server/test/free-port';
import { perform } from '../server/test/hosting';
import { ROSTER_CHANGED } from '../server/test/operations';

const FIRST_RELEASE = path.resolve('server/test/releases/0.1.0/club.ctbackup');
const FILE_ADDRESS = /(?:src|href)="(\/[^"#]+\.\w+)/g;
const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'cotton-tree-package-'));

/** Drops the variables that `npm run` sets for this clone, which an operator would not have. */
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^npm_(package|lifecycle|config_local)/.test(name),
    ),
  ),
  DATABASE_URL: '',
  DATA_DIR: '',
  PUBLIC_URL: '',
  CYPRESS_INSTALL_BINARY: '0',
};

function run(program: string, args: string[], cwd = folder): void {
  execFileSync(program, args, { cwd, env, stdio: ['ignore', 'ignore', 'inherit'] });
}

function packageToInstall(): string {
  if (process.argv.includes('--git')) return `git+${pathToFileURL(process.cwd()).href}`;
  run('npm', ['pack', '--silent', '--pack-destination', folder], process.cwd());
  return path.join(folder, fs.readdirSync(folder)[0] ?? '');
}

async function checkPage(url: string): Promise<void> {
  const html = await (await fetch(url)).text();
  const files = [...html.matchAll(FILE_ADDRESS)].map(([, file]) => file ?? '');
  assert.ok(
    files.some((file) => file.startsWith('/assets/')),
    `${url} has no scripts`,
  );
  for (const file of files) {
    const { ok, headers } = await fetch(new URL(file, url));
    assert.ok(ok && !headers.get('content-type')?.includes('html'), `${file} is missing`);
  }
}

async function checkOldData(url: string): Promise<void> {
  const member = new ApiClient(url);
  await perform(member, 'signIn', { input: { email: emailOf('seated'), password: PASSWORD } });
  const seen = JSON.stringify(await member.ask('{ viewer { characters { nodes { notes } } } }'));
  assert.match(seen, /The butcher lies/);
}

async function useSite(url: string): Promise<void> {
  await eventually(async () => assert.ok((await fetch(`${url}/readyz`)).ok));
  for (const page of ['/', '/sessions/find', '/sandbox']) await checkPage(url + page);
  assert.match(await (await fetch(url)).text(), /Choose Your Path/);
  await checkOldData(url);

  const [host, player] = [await signUp(url), await signUp(url)];
  const id = await createSession(host);
  const watcher = host.watch(ROSTER_CHANGED, { id });
  await watcher.next();
  const characterId = await takeSeat(player, id, await createCharacter(player));
  assert.equal(((await watcher.next()) as { kind: string }).kind, 'JOINED');
  await watcher.close();

  const sheet = await player.download(`/characters/${characterId}/sheet.pdf`);
  assert.match(await sheet.text(), /^%PDF-/);
}

async function serveAndUse(): Promise<void> {
  const port = await freePort();
  // It gets its own process group, because npx does not pass signals on through its shell.
  const server = spawn('npx', ['--no-install', 'cotton-tree'], {
    cwd: folder,
    env: { ...env, PORT: String(port), LOG_LEVEL: 'warn' },
    stdio: ['ignore', 'pipe', 'inherit'],
    detached: true,
  });
  const closed = once(server, 'close');
  server.stdout.resume();
  try {
    await useSite(`http://localhost:${port}`);
  } finally {
    if (server.pid && server.exitCode === null) process.kill(-server.pid, 'SIGTERM');
    await closed;
  }
}

async function main(): Promise<void> {
  const from = packageToInstall();
  run('npm', ['install', '--prefix', folder, '--no-audit', '--no-fund', '--loglevel=error', from]);
  run('npx', ['--no-install', 'cotton-tree', 'restore', FIRST_RELEASE]);
  await serveAndUse();
  run('npx', ['--no-install', 'cotton-tree', 'backup', 'site.ctbackup']);
  console.log('The installed package restores old data, serves the site and backs it up.');
}

void main().finally(() => fs.rmSync(folder, { recursive: true }));
