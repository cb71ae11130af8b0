// Installs and builds, but only what is missing or out of date. It is plain JavaScript because it
// runs before anything is installed.   Usage: node scripts/ensure.mjs [install] [build | rebuild]
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';

const BUILD_INPUTS = ['package-lock.json', 'tsconfig.base.json', 'docs', 'rules', 'server', 'web'];
const BUILD_STAMP = 'dist/.built';
const INSTALL_STAMP = 'node_modules/.package-lock.json';

/**
 * @param {string} file
 * @returns {number} When the file, or anything in the folder, last changed; 0 if it is missing.
 */
function lastChange(file) {
  const stats = fs.statSync(file, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats?.mtimeMs ?? 0;
  const children = fs.readdirSync(file).map((name) => lastChange(path.join(file, name)));
  return Math.max(stats.mtimeMs, ...children);
}

/** @param {string} command */
function run(command) {
  const { status } = spawnSync(command, { stdio: 'inherit', shell: true });
  if (status !== 0) process.exit(status ?? 1);
}

function install() {
  // npm writes the two lockfiles moments apart, in either order.
  const slackMs = 5000;
  const hasBuildTools = fs.existsSync('node_modules/typescript');
  if (hasBuildTools && lastChange(INSTALL_STAMP) + slackMs >= lastChange('package-lock.json'))
    return;
  console.log('Installing dependencies...');
  // No dependency needs its install script, and our own `prepare` would build too early.
  run('npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error');
}

function build() {
  console.log('Building...');
  fs.rmSync('dist', { recursive: true, force: true });
  run('node node_modules/typescript/bin/tsc -p server/tsconfig.build.json');
  for (const mode of ['production', 'sandbox', 'worker', 'home'])
    run(`node node_modules/vite/bin/vite.js build web --logLevel warn --mode ${mode}`);
  fs.cpSync('server/content/faces', 'dist/server/content/faces', { recursive: true });
  fs.chmodSync('dist/server/src/cli/main.js', 0o755);
  fs.writeFileSync(BUILD_STAMP, '');
}

process.chdir(path.dirname(import.meta.dirname));
const steps = process.argv.slice(2);
if (steps.includes('install')) install();

const isStale = BUILD_INPUTS.some((input) => lastChange(input) > lastChange(BUILD_STAMP));
if (steps.includes('rebuild') || (steps.includes('build') && isStale)) build();
