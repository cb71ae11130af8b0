// Fetches Cypress's browser bundle if it is missing, and runs the journeys against a fresh site.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { FROM_BUILD, ServerProcess } from '../server/test/server-process';

async function cypress(args: string): Promise<boolean> {
  const child = spawn(`cypress ${args}`, { stdio: 'inherit', shell: true });
  const [status] = (await once(child, 'exit')) as [number | null];
  return status === 0;
}

async function main(): Promise<boolean> {
  if (!(await cypress('install'))) return false;
  const dataDir = fs.mkdtempSync(path.join(os.tmpdir(), 'cotton-tree-cypress-'));
  const server = new ServerProcess({ DATA_DIR: dataDir }, FROM_BUILD);
  try {
    return await cypress(`run --project cypress --config baseUrl=${await server.url()}`);
  } finally {
    await server.stop();
    fs.rmSync(dataDir, { recursive: true });
  }
}

void main().then((passed) => process.exit(passed ? 0 : 1));
