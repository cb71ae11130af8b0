import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { startProgram, type Program } from '../programs';

const COMMAND = 'bench/postgraphile/node_modules/postgraphile/cli.js';

export function installPostGraphile(): void {
  if (fs.existsSync(COMMAND)) return;
  const quietly = ['--ignore-scripts', '--no-audit', '--no-fund', '--silent'];
  execFileSync('npm', ['ci', '--prefix', 'bench/postgraphile', ...quietly], { stdio: 'inherit' });
}

/** Uses PostGraphile's advised production settings. It does no access checks and no logging. */
export function startPostGraphile(databaseUrl: string): Promise<Program> {
  const forProduction = ['--disable-query-log', '--disable-graphiql', '--dynamic-json'];
  return startProgram((port) => [
    COMMAND,
    ...['--connection', databaseUrl, '--host', '127.0.0.1', '--port', port],
    ...['--simple-collections', 'both'],
    ...forProduction,
  ]);
}
