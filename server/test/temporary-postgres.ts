import { execFile, execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';
import { freePort } from './free-port';

const DEBIAN_VERSIONS = '/usr/lib/postgresql';

export interface TemporaryPostgres {
  url: string;
  /** Shuts down as an operator would, cutting every connection. The data stays. */
  pause(): Promise<void>;
  resume(): Promise<void>;
  stop(): Promise<void>;
}

function findBinaries(): string {
  const debian = fs.existsSync(DEBIAN_VERSIONS) ? fs.readdirSync(DEBIAN_VERSIONS) : [];
  const folders = [
    ...debian.map((version) => path.join(DEBIAN_VERSIONS, version, 'bin')),
    ...(process.env.PATH ?? '').split(path.delimiter),
  ];
  const found = folders.find((folder) => fs.existsSync(path.join(folder, 'initdb')));
  if (!found) throw new Error('Install the PostgreSQL server, or set TEST_DATABASE_URL.');
  return found;
}

/** Returns the `postgres` account if we are root, because PostgreSQL refuses to run as root. */
function serverAccount(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag: string): number => Number(execFileSync('id', [flag, 'postgres']));
  return { uid: id('-u'), gid: id('-g') };
}

/** Starts a PostgreSQL server on loopback, in a temporary folder that `stop` deletes. */
export async function startTemporaryPostgres(
  settings: string[] = ['fsync=off'],
): Promise<TemporaryPostgres> {
  const binaries = findBinaries();
  const account = serverAccount();
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'cotton-tree-postgres-'));
  if (account) fs.chownSync(folder, account.uid, account.gid);

  const run = async (program: string, ...args: string[]): Promise<void> => {
    await promisify(execFile)(path.join(binaries, program), ['-D', 'data', ...args], {
      cwd: folder,
      ...account,
    });
  };
  const port = await freePort();
  const options = [`-p ${port} -h 127.0.0.1 -k ${folder}`, ...settings].join(' -c ');
  const start = (): Promise<void> =>
    run('pg_ctl', '--wait', '--log=server.log', `--options=${options}`, 'start');
  await run('initdb', '--username=postgres', '--auth=trust', '--encoding=UTF8', '--no-sync');
  await start();

  return {
    url: `postgres://postgres@127.0.0.1:${port}/postgres`,
    pause: () => run('pg_ctl', '--wait', '--mode=fast', 'stop'),
    resume: start,
    async stop() {
      const isRunning = fs.existsSync(path.join(folder, 'data', 'postmaster.pid'));
      if (isRunning) await run('pg_ctl', '--mode=immediate', 'stop');
      fs.rmSync(folder, { recursive: true });
    },
  };
}
