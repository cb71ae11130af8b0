import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { buffer } from 'node:stream/consumers';
import { gunzipSync, gzipSync } from 'node:zlib';
import { openDatabase } from '../../src/app/services';
import { backupOptionsForRunningSite } from '../../src/platform/backup/disk-space';
import { streamBackup } from '../../src/platform/backup/write-backup';
import { loadConfig } from '../../src/platform/config';
import { createLogger } from '../../src/platform/logger';
import { downloadBackup, linesOf } from '../backup-file';
import { createSession, takeSeat } from '../factories';
import { refusalOf, rosterOf } from '../hosting';
import { AWKWARD_TEXT, contentsOf, fillWithSampleData, type Residents } from '../sample-data';
import { useScratch } from '../scratch';
import { copyTemplate, createDatabase } from '../test-database';
import { useTestSite } from '../test-site';

const AT_HOME = { PUBLIC_URL: 'http://play.example.org' };
const site = useTestSite(AT_HOME);
const scratch = useScratch();
let residents: Residents;
let backup: Buffer;
let contents: Record<string, unknown>;

beforeAll(async () => {
  residents = await fillWithSampleData(site);
  backup = await downloadBackup(residents.host);
  contents = await contentsOf(site);
});

function saved(content: Buffer | string): string {
  const file = scratch.file('site.ctbackup');
  fs.writeFileSync(file, content);
  return file;
}

/** The backup with its text changed, and a checksum that fits again. */
function resealed(change: (text: string) => string): Buffer {
  const text = change(`${linesOf(backup).slice(0, -1).join('\n')}\n`);
  const sha256 = createHash('sha256').update(text).digest('hex');
  return gzipSync(`${text}${JSON.stringify({ sha256 })}\n`);
}

test('a download restores to the same rows, and people carry on where they were', async () => {
  const target = await scratch.database();
  const { exitCode, output } = await scratch.run(target.env, 'restore', saved(backup));
  expect(output).toMatch(
    /Checking \d+ rows: 100%\n[^]*Restoring \d+ rows: 100%\nRestored the site/,
  );
  expect(exitCode).toBe(0);

  const restored = await scratch.site(target, AT_HOME);
  expect(await contentsOf(restored)).toEqual(contents);
  // The notice of the message had not been mailed yet.
  const waiting =
    "SELECT name, data, start_after::timestamptz(0) FROM pgboss.job WHERE state = 'created' ORDER BY data";
  expect(await restored.sql(waiting)).not.toEqual([]);
  expect(await restored.sql(waiting)).toEqual(await site.sql(waiting));

  const { gameSessionId } = residents;
  const player = Object.assign(restored.visitor(), { cookie: residents.player.cookie });
  expect(await refusalOf(player, 'postMessage', { gameSessionId, body: 'Back' })).toEqual([]);
  expect(
    await player.ask(`{ messages(gameSessionId: "${gameSessionId}") { nodes { body } } }`),
  ).toEqual({ nodes: [{ body: 'Back' }, { body: '' }, { body: AWKWARD_TEXT }] });
  const id = await createSession(await restored.player());
  await takeSeat(player, id);
  expect(await rosterOf(player, id)).toEqual([['Moonshine'], []]);
});

test('a restored database has every key, index and trigger of a migrated one', async () => {
  const target = await scratch.database(copyTemplate);
  expect((await scratch.run(target.env, 'restore', saved(backup))).exitCode).toBe(0);

  const structure = `
    SELECT indexdef AS part FROM pg_indexes WHERE schemaname = 'public'
    UNION ALL SELECT conname || pg_get_constraintdef(oid) FROM pg_constraint
      WHERE connamespace = 'public'::regnamespace
    UNION ALL SELECT tgname || tgenabled::text FROM pg_trigger WHERE NOT tgisinternal
    ORDER BY 1`;
  expect(await (await scratch.site(target)).sql(structure)).toEqual(await site.sql(structure));
});

test('the command saves a private file, and replaces one only when told to', async () => {
  const { env } = await scratch.database(copyTemplate);
  const file = saved('precious');
  expect(await scratch.run(env, 'backup', file)).toEqual({
    exitCode: 1,
    output: `${file} already exists; choose another name, or add --force.\n`,
  });
  expect(fs.readFileSync(file, 'utf8')).toBe('precious');

  const { output } = await scratch.run(env, 'backup', '--force', file);
  expect(output).toMatch(/Saving \d+ rows: 100%\nSaved the site to /);
  expect(fs.statSync(file).mode & 0o777).toBe(0o600);
  expect(fs.readdirSync(path.dirname(file))).toEqual(['site.ctbackup']);
  expect(JSON.parse(linesOf(fs.readFileSync(file))[0]!)).toMatchObject({ version: 1 });

  expect(await scratch.run(env, 'backup', `${file}/inside`)).toEqual({
    exitCode: 1,
    output: `Cannot write the backup to ${file}/inside (ENOTDIR).\n`,
  });
});

test('there is nothing to back up where no site has run', async () => {
  const { env } = await scratch.database(createDatabase);
  const file = scratch.file('site.ctbackup');
  const { exitCode, output } = await scratch.run(env, 'backup', file);
  expect([exitCode, output]).toEqual([1, expect.stringMatching(/^There is no site to back up/)]);
  expect([file, env.DATA_DIR].filter((made) => fs.existsSync(made))).toEqual([]);
});

test.each([
  ['an account', "INSERT INTO users (email, display_name) VALUES ('a@example.com', 'A')"],
  ['only an audit log left', "INSERT INTO audit_entries (kind) VALUES ('SKILL')"],
  ["another program's table", 'CREATE TABLE invoices (id integer)'],
])('a target with %s is refused, and stays as it was', async (_what, statement) => {
  const target = await scratch.database(copyTemplate);
  const used = await scratch.site(target);
  await used.sql(statement);
  const before = await contentsOf(used);
  await used.stop();

  const { exitCode, output } = await scratch.run(target.env, 'restore', saved(backup));
  await used.start();
  expect([exitCode, output]).toEqual([
    1,
    expect.stringMatching(/\nThe database is not empty.*\n$/),
  ]);
  expect(await contentsOf(used)).toEqual(before);
});

const NOT_ONE = 'is damaged or is not a Cotton Tree backup; nothing was changed.';
const DAMAGED = 'is damaged or incomplete; nothing was changed.';
const NEWER = 'was made by a newer release of Cotton Tree; upgrade before restoring it.';

test.each<[string, () => Buffer | string, string]>([
  ['empty', () => '', NOT_ONE],
  ['some other file', () => '{"format":"cotton-tree-catalog"}\n', NOT_ONE],
  ['cut short', () => backup.subarray(0, -9), 'is damaged'],
  [
    'without its last line',
    () => gzipSync(`${linesOf(backup).slice(0, -1).join('\n')}\n`),
    DAMAGED,
  ],
  ['edited', () => gzipSync(gunzipSync(backup).toString().replace('"MOD"', '"ADMIN"')), DAMAGED],
  ['followed by another', () => Buffer.concat([backup, backup]), DAMAGED],
  ['in a newer format', () => resealed((text) => text.replace(':1,', ':2,')), NEWER],
  ['of newer tables', () => resealed((text) => text.replace('"],', '","Future"],')), NEWER],
])('a file that is %s is refused before a database is made', async (_what, make, reason) => {
  const file = saved(make());
  const DATA_DIR = scratch.file('data');
  const { exitCode, output } = await scratch.run({ DATA_DIR }, 'restore', file);
  expect(output.trimEnd().split('\n').at(-1)).toContain(`${file} ${reason}`);
  expect(exitCode).toBe(1);
  expect(fs.existsSync(DATA_DIR)).toBe(false);
});

test.each<[string, (text: string) => string]>([
  ['refer to nothing', (text) => text.replace(residents.player.id, residents.gameSessionId)],
  ['name a table in SQL', (text) => text.replace('"table":"users"', '"table":"users; --"')],
])('rows that %s undo the whole restore', async (_what, change) => {
  const target = await scratch.database(copyTemplate);
  const unused = await scratch.site(target);
  const before = await contentsOf(unused);
  await unused.stop();

  const { exitCode, output } = await scratch.run(target.env, 'restore', saved(resealed(change)));
  await unused.start();
  expect([exitCode, output]).toEqual([1, expect.stringMatching(/nothing was changed\.\n$/)]);
  expect(await contentsOf(unused)).toEqual(before);
});

test('a new database that a restore failed in takes the next one', async () => {
  const target = await scratch.database();
  const misfit = resealed((text) => text.replace(residents.player.id, residents.gameSessionId));
  expect((await scratch.run(target.env, 'restore', saved(misfit))).exitCode).toBe(1);
  expect((await scratch.run(target.env, 'restore', saved(backup))).exitCode).toBe(0);
  expect(await contentsOf(await scratch.site(target, AT_HOME))).toEqual(contents);
});

test('a backup has each row once, however large, in batches that stay small', async () => {
  const { services } = site.server;
  await site.sql(`
      INSERT INTO audit_entries (kind, record_name)
      SELECT 'SKILL', 'Bulk ' || n || CASE WHEN n % 1000 > 0 THEN repeat('.', 150) ELSE
        (SELECT string_agg(md5(n || '/' || part), '') FROM generate_series(1, 10000) AS part) END
      FROM generate_series(1, 6000) AS n`);
  scratch.afterwards(() => site.sql("DELETE FROM audit_entries WHERE record_name LIKE 'Bulk %'"));

  const progress = [0];
  const stream = streamBackup(services.db, {
    ...(await backupOptionsForRunningSite(services)),
    report: (rows) => progress.push(rows),
  });
  const lines = linesOf(await buffer(stream));
  const numbers = lines.flatMap((line) => /"Bulk (\d+)/.exec(line)?.[1] ?? []);
  expect([numbers.length, new Set(numbers).size]).toEqual([6000, 6000]);
  expect(progress.at(-1)).toBe(JSON.parse(lines[0]!).rows);

  // Rows keep their order, so the progress tells which lines each batch had.
  const rows = lines.filter((line) => line.startsWith('['));
  const sizes = progress
    .slice(1)
    .map((end, index) => rows.slice(progress[index], end).join().length);
  expect(Math.max(...sizes)).toBeLessThan(600_000);
});

test('a backup that is abandoned gives its connection back, outside any transaction', async () => {
  const config = loadConfig((await scratch.database(copyTemplate)).env);
  const database = await openDatabase(config, createLogger(config));
  scratch.afterwards(() => database.close());

  for (let attempt = 0; attempt < 12; attempt += 1) {
    const stream = streamBackup(database.dataSource, { report: () => stream.destroy() });
    await expect(stream.toArray()).rejects.toThrow();
  }
  expect(await database.dataSource.query('SHOW transaction_isolation')).toEqual([
    { transaction_isolation: 'read committed' },
  ]);
});
