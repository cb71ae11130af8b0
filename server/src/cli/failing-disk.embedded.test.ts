import fs from 'node:fs';
import path from 'node:path';
import { freePort } from '../../test/free-port';
import { useScratch } from '../../test/scratch';
import { FROM_SOURCE, ServerProcess } from '../../test/server-process';
import { copyTemplate } from '../../test/test-database';
import { Writers } from '../../test/writers';
import { openDurablePglite } from '../platform/database/durable-pglite';

const scratch = useScratch();
const WAL_FILE_BYTES = 16 * 1024 * 1024;

/** Leaves room for a start and a few writes in the last WAL file, so that a new one is soon needed. */
async function nearlyFillWal(databaseDir: string) {
  const lite = await openDurablePglite(databaseDir);
  await lite.exec(`SELECT pg_switch_wal();
    SELECT pg_logical_emit_message(true, 'filler', repeat('x', ${WAL_FILE_BYTES - 1_500_000}));
    CHECKPOINT`);
  const { rows } = await lite.query<{ name: string }>(
    'SELECT pg_walfile_name(pg_current_wal_lsn()) AS name',
  );
  await lite.close();
  const folder = path.join(databaseDir, 'pg_wal');
  const spare = fs.readdirSync(folder).filter((name) => /^0/.test(name) && name > rows[0]!.name);
  for (const name of spare) fs.rmSync(path.join(folder, name));
}

test.each([
  ['full', /^The disk that holds \S+ is full; free some space and start again[^\n]+\.\n$/],
  ['failing sync', /^Cannot use the disk that holds \S+ \(EIO\); check it and start again\.\n$/],
  ['strange', /^The embedded database stopped \(could not write to file [^\n]+ again\.\n$/],
])('a disk fault (%s) gives a sentence and exit 1, and loses nothing', async (fault, sentence) => {
  const database = await scratch.database(copyTemplate);
  await nearlyFillWal(path.join(database.env.DATA_DIR, 'database'));
  const env = { ...database.env, PORT: String(await freePort()), LOG_LEVEL: 'error' };
  const faulty = { ...env, DISK_FAULT: fault, DISK_FAULT_SWITCH: scratch.file('switch') };
  const args = FROM_SOURCE.toSpliced(2, 0, '-r', './server/test/faulty-disk.ts');
  const server = new ServerProcess(faulty, args);
  scratch.afterwards(() => server.stop('SIGKILL'));

  const writers = await Writers.signUp(await server.url());
  writers.start();
  scratch.afterwards(() => writers.stop());
  await writers.untilAcknowledged(5);
  server.output = '';
  fs.writeFileSync(faulty.DISK_FAULT_SWITCH, '');
  expect(await server.exitCode).toBe(1);
  expect(server.output).toMatch(sentence);
  await writers.stop();

  await scratch.site(database, env);
  expect(await writers.lost()).toEqual([]);
});
