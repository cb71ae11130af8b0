import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';

const ROOT = path.join(__dirname, '..');

test('Compose has no password to fall back on, and trusts its own proxy', () => {
  const compose = fs.readFileSync(path.join(ROOT, 'docker-compose.yml'), 'utf8');
  const operators = [...compose.matchAll(/\$\{POSTGRES_PASSWORD(..)/g)].map((match) => match[1]);
  expect(operators).toEqual([':?']);
  expect(compose).toContain('${TRUST_PROXY:-loopback,uniquelocal}');
});

test("npm has no warning about the project's own configuration", () => {
  const { status, stderr } = spawnSync('npm run', { cwd: ROOT, shell: true, encoding: 'utf8' });
  expect(status).toBe(0);
  expect(stderr).not.toMatch(/project config/i);
});
