// Runs the server's tests on real PostgreSQL, including those that need it. It uses
// TEST_DATABASE_URL, whose user must be able to create databases, or starts a server itself.
import { spawnSync } from 'node:child_process';
import { startTemporaryPostgres } from '../server/test/temporary-postgres';

const JEST = [
  '--experimental-vm-modules',
  '--disable-warning=ExperimentalWarning',
  '--require=./scripts/register.cjs',
  'node_modules/jest/bin/jest.js',
];

async function main(): Promise<void> {
  const given = process.env.TEST_DATABASE_URL;
  const postgres = given ? undefined : await startTemporaryPostgres();
  // Ctrl+C reaches Jest too; staying alive lets us stop the server afterwards.
  process.on('SIGINT', () => undefined);

  const args = [...JEST, ...process.argv.slice(2), '--selectProjects', 'server', 'system'];
  const env = { ...process.env, TEST_DATABASE_URL: given ?? postgres?.url };
  const { status } = spawnSync(process.execPath, args, { stdio: 'inherit', env });
  await postgres?.stop();
  process.exit(status ?? 1);
}

void main();
