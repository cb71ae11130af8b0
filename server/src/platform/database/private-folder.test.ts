import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { useScratch } from '../../../test/scratch';
import { copyTemplate } from '../../../test/test-database';
import { prepareDataFolder } from './private-folder';

const scratch = useScratch();
const PRIVATE_FILES = [
  'database/PG_VERSION',
  'database/base/5/1259',
  'backups/daily.ctbackup',
  'outbox/reset.eml',
];

function write(folder: string, names: string[]) {
  for (const name of names) {
    const file = path.join(folder, name);
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, 'text\n');
    fs.chmodSync(file, 0o666);
    fs.chmodSync(path.dirname(file), 0o755);
  }
}

const modeOf = (...parts: string[]) => fs.statSync(path.join(...parts)).mode & 0o777;

function seenByGit(folder: string) {
  const git = (...args: string[]) =>
    execFileSync('git', args, { cwd: folder, env: { PATH: process.env.PATH }, encoding: 'utf8' });
  git('init', '--quiet', '--initial-branch=main');
  return git('ls-files', '--others', '--exclude-standard').split('\n').filter(Boolean);
}

test('a start closes a folder that was open, and git sees none of it', async () => {
  const database = await scratch.database(copyTemplate);
  const { DATA_DIR } = database.env;
  write(DATA_DIR, ['backups/old.ctbackup', 'outbox/reset.eml']);
  fs.chmodSync(DATA_DIR, 0o777);
  const site = await scratch.site(database);
  await site.player();
  await site.settle();
  await site.stop();

  const names = ['.', ...fs.readdirSync(DATA_DIR, { recursive: true, encoding: 'utf8' })];
  expect(names.filter((name) => modeOf(DATA_DIR, name) & 0o077)).toEqual([]);
  expect(seenByGit(DATA_DIR)).toEqual([]);
});

test.each([[[]], [['.gitignore']]])(
  "in a folder with other things and %j, only the site's are closed and ignored",
  (gitignore) => {
    const folder = scratch.file('project');
    const others = [...gitignore, 'backups/holiday.zip', 'notes.txt', 'src/index.ts'];
    write(folder, [...others, 'database/PG_VERSION']);
    prepareDataFolder(folder);
    write(folder, PRIVATE_FILES);
    expect(seenByGit(folder)).toEqual(others);

    prepareDataFolder(folder);
    for (const name of PRIVATE_FILES) expect(modeOf(folder, name)).toBe(0o600);
    for (const name of others) {
      expect(modeOf(folder, name)).toBe(0o666);
      expect(fs.readFileSync(path.join(folder, name), 'utf8')).toBe('text\n');
    }
    expect(modeOf(folder)).toBe(0o755);
  },
);

test('a DATA_DIR that is a file gets a sentence', () => {
  const file = scratch.file('data');
  fs.writeFileSync(file, '');
  expect(() => prepareDataFolder(file)).toThrow(
    /^DATA_DIR \S+ is not a folder that can be written/,
  );
});
