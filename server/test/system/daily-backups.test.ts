import fs from 'node:fs';
import fsPromises from 'node:fs/promises';
import path from 'node:path';
import { Settings } from 'luxon';
import { linesOf } from '../backup-file';
import { eventually } from '../eventually';
import type { Player } from '../factories';
import { useScratch } from '../scratch';
import { copyTemplate } from '../test-database';
import { useTestSite } from '../test-site';
import { startDailyBackups } from '../../src/platform/backup/backup-schedule';
import { backUpIfDue } from '../../src/platform/backup/daily-backup';

const site = useTestSite({ PUBLIC_URL: 'http://play.example.org' });
const scratch = useScratch();
let admin: Player;
let folder: string;

beforeAll(async () => {
  admin = await site.player('ADMIN');
  folder = path.join(site.database.env.DATA_DIR, 'backups');
});
afterEach(async () => {
  Settings.now = () => Date.now();
  jest.restoreAllMocks();
  fs.rmSync(folder, { recursive: true, force: true });
  await site.sql('DELETE FROM backup_failure');
  site.logLines.length = 0;
});

const nameOf = (day: string) => `daily-${day}.ctbackup`;
const march = (...days: number[]) => days.map((day) => nameOf(`2031-03-${day}`));
const WEEK = march(10, 11, 12, 13, 14, 15, 16);
const files = () => fs.readdirSync(folder).sort();
const timesSaved = () => site.logLines.filter((line) => line.includes('Saved the daily')).length;
const status = () =>
  admin.ask('{ backupStatus { folder dailyBackups { name bytes } failure { reason } } }');

function setDay(day: string): void {
  Settings.now = () => new Date(`${day}T12:00`).getTime();
}

function backUpOn(day: string): Promise<boolean> {
  setDay(day);
  return backUpIfDue(site.server.services);
}

function put(...names: string[]): void {
  fs.mkdirSync(folder, { recursive: true });
  for (const name of names) fs.writeFileSync(path.join(folder, name), 'earlier');
}

test('a site that ran for eight days has seven backups, and the newest restores', async () => {
  for (let day = 10; day <= 17; day += 1) {
    setDay(`2031-03-${day}`);
    await site.sql('UPDATE users SET bio = $1', [`Day ${day}`]);
    // On for only a moment each day.
    const stop = startDailyBackups(site.server.services);
    await eventually(() => expect(timesSaved()).toBe(day - 9));
    await stop();
  }
  expect(files()).toEqual(march(11, 12, 13, 14, 15, 16, 17));

  const newest = path.join(folder, nameOf('2031-03-17'));
  expect(fs.statSync(newest).mode & 0o777).toBe(0o600);
  expect(JSON.parse(linesOf(fs.readFileSync(newest))[0]!)).toMatchObject({
    version: 1,
    publicUrl: 'http://play.example.org',
  });
  const shown = await status();
  expect(shown).toMatchObject({ folder, failure: null, dailyBackups: { length: 7 } });
  expect(shown.dailyBackups[0]).toEqual({
    name: path.basename(newest),
    bytes: fs.statSync(newest).size,
  });

  const target = await scratch.database();
  expect((await scratch.run(target.env, 'restore', newest)).exitCode).toBe(0);
  const restored = await scratch.site(target);
  expect(await restored.sql('SELECT email, bio FROM users')).toEqual([
    { email: admin.email, bio: 'Day 17' },
  ]);
});

test('the command backs up as it starts, with no setting', async () => {
  const { env } = await scratch.database(copyTemplate);
  const file = await scratch.start(env).printed(/"file":"([^"]+)","msg":"Saved the daily backup"/);
  expect(fs.readdirSync(path.join(env.DATA_DIR, 'backups'))).toEqual([path.basename(file)]);
});

test('restarts, and processes that share the folder, make one backup a day between them', async () => {
  const outcomes = await Promise.all([1, 2, 3].map(() => backUpOn('2031-03-10')));
  outcomes.push(await backUpOn('2031-03-10'));
  expect([outcomes, timesSaved(), files()]).toEqual([[true, true, true, true], 1, march(10)]);
});

test('only daily backups and their leftovers are deleted', async () => {
  const others = [
    'before-Play1798189200000.ctbackup',
    'daily-2031-03-01 keep.ctbackup',
    'mine.ctbackup',
    'mine.ctbackup.77.part',
  ];
  put(...WEEK, ...others, 'daily-2031-03-17.ctbackup.77.part');
  await backUpOn('2031-03-17');
  expect(files()).toEqual([...others, ...march(11, 12, 13, 14, 15, 16, 17)].sort());
});

test('a clock that jumps ahead costs one backup, and stops none after it is put right', async () => {
  put(...WEEK);
  await backUpOn('2099-01-01');
  await backUpOn('2031-03-17');
  expect(files()).toEqual([...march(11, 12, 13, 14, 15, 16, 17), nameOf('2099-01-01')]);
  expect((await status()).dailyBackups[0].name).toBe(nameOf('2031-03-17'));
});

test('a clock that jumps back still gets its backup, and deletes none of the real ones', async () => {
  put(...WEEK);
  await backUpOn('2001-01-01');
  expect(files()).toEqual([nameOf('2001-01-01'), ...WEEK]);
  await backUpOn('2031-03-17');
  expect(files()).toEqual(march(11, 12, 13, 14, 15, 16, 17));
});

function fillDiskWhileWriting(): void {
  jest.spyOn(fsPromises, 'writeFile').mockImplementationOnce(async (_file, backup) => {
    for await (const _chunk of backup as AsyncIterable<Buffer>) {
      throw Object.assign(new Error('No space'), { code: 'ENOSPC', syscall: 'write' });
    }
  });
}

function leaveMegabytesFree(megabytes: number): void {
  const space = { bavail: megabytes, bsize: 1_000_000 } as never;
  jest.spyOn(fsPromises, 'statfs').mockResolvedValue(space);
}

test.each([
  ['fills', fillDiskWhileWriting, /^Cannot write the backup to .*03-17\.ctbackup \(ENOSPC\)\.$/],
  ['is nearly full', () => leaveMegabytesFree(40), /has 40 MB free, and a backup needs 101 MB\.$/],
])('if the disk %s, nothing is deleted and admins are told', async (_what, harm, reason) => {
  await site.settle();
  put(...march(10, 11, 12, 13, 14, 15, 16), nameOf('2031-03-01'));
  const before = files();
  harm();
  expect(await backUpOn('2031-03-17')).toBe(false);
  expect(files()).toEqual(before);
  expect((await status()).failure.reason).toMatch(reason);
  expect(site.logLines.join()).toContain('The daily backup failed');

  jest.restoreAllMocks();
  expect(await backUpOn('2031-03-17')).toBe(true);
  expect(await status()).toMatchObject({ failure: null, dailyBackups: { length: 7 } });
});

test('a disk with room for the backup, but not for a copy of the rows too, is enough', async () => {
  leaveMegabytesFree(100);
  expect([await backUpOn('2031-03-17'), files()]).toEqual([true, march(17)]);
});

test('a folder that cannot be used is reported, and the site carries on', async () => {
  fs.writeFileSync(folder, 'in the way');
  expect(await backUpOn('2031-03-17')).toBe(false);
  expect(await status()).toEqual({
    folder,
    dailyBackups: [],
    failure: { reason: `Cannot write the backup to ${folder} (ENOTDIR).` },
  });
});

test('stopping abandons the backup in hand, which is no failure and leaves no file', async () => {
  await startDailyBackups(site.server.services)();
  expect([files(), (await status()).failure]).toEqual([[], null]);
});

test('a start deletes the outbox messages of more than a week ago', async () => {
  await site.settle();
  const outbox = path.join(site.database.env.DATA_DIR, 'outbox');
  const ages = { 'old.eml': 8, 'old.part': 8, 'recent.eml': 6, 'notes.txt': 400 };
  for (const [name, days] of Object.entries(ages)) {
    const time = new Date(Date.now() - days * 86_400_000);
    fs.writeFileSync(path.join(outbox, name), '');
    fs.utimesSync(path.join(outbox, name), time, time);
  }
  await site.restart();
  admin.url = site.url;
  const left = () => Object.keys(ages).filter((name) => fs.existsSync(path.join(outbox, name)));
  await eventually(() => expect(left()).toEqual(['recent.eml', 'notes.txt']));
});
