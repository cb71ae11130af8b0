import fs from 'node:fs';
import path from 'node:path';
import { mock } from 'node:test';
import { setImmediate } from 'node:timers/promises';
import { useScratch } from '../scratch';
import { copyTemplate } from '../test-database';
import { openEmbeddedDatabase } from '../../src/platform/database/embedded-database';
import { isDatabaseOutage } from '../../src/platform/database/outage';
import { TIME_LIMITS } from '../../src/platform/database/time-limits';

const scratch = useScratch();
const MB = 1024 * 1024;
const NO_MODEL = { entities: [], migrations: [] };

let dataDir: string;
const inDatabase = (...names: string[]) => path.join(dataDir, 'database', ...names);

beforeEach(async () => {
  dataDir = (await scratch.database(copyTemplate)).env.DATA_DIR;
});
afterEach(() => {
  jest.restoreAllMocks();
  mock.timers.reset();
});

async function open(folder = dataDir) {
  const database = await openEmbeddedDatabase(folder, NO_MODEL);
  scratch.afterwards(() => database.dataSource.isInitialized && database.close());
  return { db: database.dataSource, close: () => database.close() };
}

function everythingIn(folder: string) {
  const names = fs.readdirSync(folder, { recursive: true, encoding: 'utf8' });
  return names.map((name) => path.join(folder, name));
}

function sizeOf(folder: string) {
  return everythingIn(folder).reduce((sum, file) => sum + fs.statSync(file).size, 0);
}

const writeWal = (megabytes: number) =>
  `SELECT pg_logical_emit_message(true, 'filler', repeat('x', ${megabytes * MB}))`;

test('WAL stays under 128 MB, in many commits and in one long transaction', async () => {
  const { db } = await open();
  const sizes: number[] = [];
  const write160Megabytes = async (manager = db.manager) => {
    for (let step = 0; step < 40; step += 1) {
      await manager.query(writeWal(4));
      sizes.push(sizeOf(inDatabase('pg_wal')));
    }
  };
  await write160Megabytes();
  await db.transaction(write160Megabytes);
  expect(Math.max(...sizes)).toBeLessThan(128 * MB);
});

test('the spare WAL files of an earlier release are removed', async () => {
  for (const number of ['A0', 'A1', 'A2', 'A3', 'A4', 'A5', 'A6', 'A7', 'A8', 'A9']) {
    const file = inDatabase('pg_wal', `0000000100000000000000${number}`);
    fs.writeFileSync(file, '');
    fs.truncateSync(file, 16 * MB);
  }
  await open();
  expect(sizeOf(inDatabase('pg_wal'))).toBeLessThan(128 * MB);
});

test('a row that is rewritten again and again reuses its space', async () => {
  const { db } = await open();
  await db.query(
    'CREATE TABLE notes (body text); ALTER TABLE notes ALTER body SET STORAGE EXTERNAL',
  );
  await db.query("INSERT INTO notes VALUES ('')");
  for (let save = 0; save < 120; save += 1) {
    await db.query(`UPDATE notes SET body = repeat('x', ${MB})`);
  }
  const [{ bytes }] = await db.query("SELECT pg_total_relation_size('notes')::int AS bytes");
  expect(bytes).toBeLessThan(60 * MB);
});

test('Windows refusing to sync a directory stops neither a new WAL file nor a checkpoint', async () => {
  const { fsyncSync } = fs;
  let refusals = 0;
  jest.spyOn(fs, 'fsyncSync').mockImplementation((descriptor) => {
    if (!fs.fstatSync(descriptor).isDirectory()) return fsyncSync(descriptor);
    refusals += 1;
    throw Object.assign(new Error('operation not permitted, fsync'), { code: 'EPERM' });
  });
  const { db } = await open();
  await db.query(writeWal(40));
  await db.query('CHECKPOINT');
  expect(refusals).toBeGreaterThan(0);
});

test('recovery from a crash syncs what it replays', async () => {
  const { db } = await open();
  await db.query('CREATE TABLE saved (id int); INSERT INTO saved VALUES (1)');
  const [{ file }] = await db.query("SELECT pg_relation_filepath('saved') AS file");
  const crashed = scratch.file('data');
  fs.cpSync(dataDir, crashed, { recursive: true });

  const synced = new Set<number>();
  jest.spyOn(fs, 'fsyncSync').mockImplementation((fd) => void synced.add(fs.fstatSync(fd).ino));
  const recovered = await open(crashed);
  for (const name of [file, 'global/pg_control']) {
    expect(synced).toContain(fs.statSync(path.join(crashed, 'database', name)).ino);
  }
  expect(await recovered.db.query('SELECT id FROM saved')).toEqual([{ id: 1 }]);
});

test('a copy without its empty directories opens, and writes', async () => {
  const folders = everythingIn(dataDir).filter((file) => fs.statSync(file).isDirectory());
  for (const folder of folders.sort().reverse()) {
    if (fs.readdirSync(folder).length === 0) fs.rmdirSync(folder);
  }
  const { db } = await open();
  await db.query("NOTIFY anyone; CREATE TABLE saved AS SELECT 'yes' AS answer; CHECKPOINT");
  expect(folders.filter((folder) => !fs.existsSync(folder))).toEqual([]);
});

test.each([
  ['a truncated pg_control', () => fs.truncateSync(inDatabase('global/pg_control'), 100)],
  ['an empty pg_control', () => fs.truncateSync(inDatabase('global/pg_control'))],
  [
    'a garbled pg_control',
    () => fs.writeFileSync(inDatabase('global/pg_control'), 'x'.repeat(8192)),
  ],
  ['no pg_control', () => fs.rmSync(inDatabase('global/pg_control'))],
  ['no WAL', () => fs.rmSync(inDatabase('pg_wal'), { recursive: true })],
  ['no tables', () => fs.rmSync(inDatabase('base'), { recursive: true })],
  ['no postgresql.conf', () => fs.rmSync(inDatabase('postgresql.conf'))],
  ['a truncated pg_filenode.map', () => fs.truncateSync(inDatabase('global/pg_filenode.map'), 9)],
  ['an empty PG_VERSION', () => fs.truncateSync(inDatabase('PG_VERSION'))],
])('a folder with %s gets a sentence and a remedy', async (_fault, damage) => {
  damage();
  await expect(open()).rejects.toThrow(
    /^The database in \S+ is damaged \(.+\); copy it again whole, or restore a backup .+\.$/,
  );
});

test("a new database is its owner's alone, and so are the files that it writes later", async () => {
  const folder = scratch.file('data');
  fs.mkdirSync(folder, { mode: 0o755 });
  const { db, close } = await open(folder);
  await db.query('CREATE TABLE later AS SELECT generate_series(1, 1000)');
  await db.query(writeWal(40));
  await close();
  const all = [folder, ...everythingIn(folder)];
  expect(all.filter((file) => fs.statSync(file).mode & 0o077)).toEqual([]);
});

test('a wait for the only connection ends, and the work that holds it is not disturbed', async () => {
  const { db } = await open();
  await db.transaction(async (transaction) => {
    mock.timers.enable({ apis: ['setTimeout'] });
    const waiting = db.query('SELECT 1').catch((error: unknown) => error);
    await setImmediate();
    mock.timers.tick(TIME_LIMITS.embeddedConnection * 1000);
    expect(isDatabaseOutage(await waiting)).toBe(true);
    await transaction.query("CREATE TABLE saved AS SELECT 'yes' AS answer");
  });
  expect(await db.query('SELECT answer FROM saved')).toEqual([{ answer: 'yes' }]);
});
