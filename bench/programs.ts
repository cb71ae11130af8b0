import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { freePort } from '../server/test/free-port';

/** Where the site writes its mail, its backups and any embedded database. */
export const DATA_DIR = fs.mkdtempSync(path.join(os.tmpdir(), 'cotton-tree-bench-'));

const running = new Set<ChildProcess>();
process.on('exit', () => {
  for (const child of running) child.kill('SIGKILL');
  fs.rmSync(DATA_DIR, { recursive: true, force: true });
});

export interface Program {
  url: string;
  stop: () => Promise<void>;
}

async function isResponding(url: string): Promise<boolean> {
  try {
    await (await fetch(url)).arrayBuffer();
    return true;
  } catch {
    return false;
  }
}

/** Starts a Node server on a free local port, discarding its log, and waits until it answers. */
export async function startProgram(
  argsFor: (port: string) => string[],
  env: NodeJS.ProcessEnv = {},
): Promise<Program> {
  const port = String(await freePort());
  const args = argsFor(port);
  const child = spawn(process.execPath, args, {
    env: { NODE_ENV: 'production', PORT: port, ...env },
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  running.add(child);
  const exited = once(child, 'exit').then(() => running.delete(child));

  const url = `http://127.0.0.1:${port}`;
  while (!(await isResponding(`${url}/healthz`))) {
    if (!running.has(child)) throw new Error(`${args.join(' ')} did not start.`);
    await sleep(100);
  }
  return {
    url,
    async stop() {
      child.kill('SIGTERM');
      await exited;
    },
  };
}

export function startPeer(name: string, env?: NodeJS.ProcessEnv): Promise<Program> {
  return startProgram(() => ['-r', './scripts/register.cjs', `bench/peers/${name}.ts`], env);
}
