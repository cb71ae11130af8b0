import fs from 'node:fs';
import path from 'node:path';
import { OperatorError } from '../operator-error';

/** These lists name everything that the site keeps in DATA_DIR. */
const OWN_FILES = ['lock', 'backups.lock'];
const WHOLLY_OWN_NAMES = [...OWN_FILES, 'database', 'database.new', '.gitignore'];
const FILE_FOLDERS = ['backups', 'outbox'];
const OWN_NAMES = [...WHOLLY_OWN_NAMES, ...FILE_FOLDERS];
/** A file system or a file manager may add these to any folder. */
const SYSTEM_NAMES = ['lost+found', '.DS_Store', 'Thumbs.db', 'desktop.ini'];

/** These mark our files in `backups` and `outbox`, where the operator may keep other files too. */
const OWN_FILE_ENDINGS = ['.ctbackup', '.eml', '.part'];

const OWN_PATTERNS = [
  ...WHOLLY_OWN_NAMES.map((name) => `/${name}`),
  ...FILE_FOLDERS.flatMap((name) => OWN_FILE_ENDINGS.map((ending) => `/${name}/*${ending}`)),
];

const IGNORE_HEADER = '# Written by Cotton Tree at each start, to keep private data out of git.';

/**
 * Creates DATA_DIR if needed, makes the site's files private to this user, and hides them from git.
 * If the folder also holds other files (as `.` would), its mode and those files are left alone.
 */
export function prepareDataFolder(dataDir: string): void {
  try {
    fs.mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    const names = fs.readdirSync(dataDir);
    const isShared = names.some((name) => ![...OWN_NAMES, ...SYSTEM_NAMES].includes(name));
    if (!isShared) closeToOthers(dataDir);

    const isIgnored = writeGitignore(dataDir, isShared ? OWN_PATTERNS : ['*']);
    prepareDatabaseFolder(path.join(dataDir, 'database'), isIgnored);
    for (const name of FILE_FOLDERS) prepareFileFolder(path.join(dataDir, name), isIgnored);
    for (const name of OWN_FILES) closeToOthers(path.join(dataDir, name));
  } catch (error) {
    throw unwritableFolder(dataDir, error);
  }
}

export function unwritableFolder(dataDir: string, error: unknown): OperatorError {
  const { code } = error as NodeJS.ErrnoException;
  return new OperatorError(
    code === 'ENOSPC'
      ? `The disk that holds ${dataDir} is full; free some space and start again.`
      : `DATA_DIR ${dataDir} is not a folder that can be written (${code}).`,
  );
}

function prepareDatabaseFolder(folder: string, isIgnored: boolean): void {
  if (!fs.existsSync(path.join(folder, 'PG_VERSION'))) return;
  if (!isIgnored) writeGitignore(folder, ['*']);
  closeToOthers(folder);
  for (const entry of fs.readdirSync(folder, { recursive: true, withFileTypes: true })) {
    if (!entry.isSymbolicLink()) closeToOthers(path.join(entry.parentPath, entry.name));
  }
}

function prepareFileFolder(folder: string, isIgnored: boolean): void {
  if (!isIgnored && !fs.existsSync(folder)) fs.mkdirSync(folder, { mode: 0o700 });
  if (!fs.statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return;
  if (!isIgnored) {
    writeGitignore(folder, ['/.gitignore', ...OWN_FILE_ENDINGS.map((ending) => `*${ending}`)]);
  }
  closeToOthers(folder);
  for (const entry of fs.readdirSync(folder, { withFileTypes: true })) {
    const isOwn = entry.isFile() && OWN_FILE_ENDINGS.includes(path.extname(entry.name));
    if (isOwn) closeToOthers(path.join(folder, entry.name));
  }
}

/** Returns false if the folder has a .gitignore that we did not write, which is never changed. */
function writeGitignore(folder: string, patterns: string[]): boolean {
  const file = path.join(folder, '.gitignore');
  const present = fs.existsSync(file) ? fs.readFileSync(file, 'utf8') : '';
  if (present && !present.startsWith(IGNORE_HEADER)) return false;
  const wanted = [IGNORE_HEADER, ...patterns, ''].join('\n');
  if (present !== wanted) fs.writeFileSync(file, wanted, { mode: 0o600 });
  closeToOthers(file);
  return true;
}

function closeToOthers(file: string): void {
  try {
    const { mode } = fs.statSync(file);
    if (mode & 0o077) fs.chmodSync(file, mode & 0o700);
  } catch (error) {
    // A mounted volume may belong to root or lack modes, and another process may delete a file.
    const { code = '' } = error as NodeJS.ErrnoException;
    if (!['EPERM', 'ENOTSUP', 'ENOENT'].includes(code)) throw error;
  }
}
