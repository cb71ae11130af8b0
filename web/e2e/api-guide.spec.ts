import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import {
  createSession,
  PASSWORD,
  signUp,
  takeSeat,
  updateSession,
} from '../../server/test/factories';
import { act } from '../../server/test/hosting';
import { BuiltSite } from './support/built-site';
import { expect, test } from './support/fixtures';

const MODULES = path.join(__dirname, '../../node_modules');

// The test restarts its site and counts its events, so it has one of its own.
const site = new BuiltSite();
test.beforeAll(() => site.start());
test.afterAll(() => site.remove());

test("a visitor copies the guide's bot, which runs with a read-only token and misses nothing", async ({
  page,
}) => {
  test.setTimeout(180_000);
  await page.goto(`${site.url}/sandbox`);
  await page.getByRole('link', { name: 'API guide' }).click();
  await expect(page.getByRole('cell', { name: 'CURSOR_EXPIRED' })).toBeVisible();
  await page.getByRole('link', { name: 'Writing a bot' }).first().click();
  await expect(page.getByRole('heading', { name: 'A bot in three files' })).toBeVisible();
  const blocks = await page.locator('pre').allTextContents();

  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'cotton-tree-bot-'));
  fs.symlinkSync(MODULES, path.join(folder, 'node_modules'));
  fs.writeFileSync(path.join(folder, 'package.json'), '{ "type": "module" }');
  for (const block of blocks) {
    const name = /^(?:#|\/\/) (\S+)\n/.exec(block)?.[1];
    if (name) fs.writeFileSync(path.join(folder, name), block);
  }
  const host = await signUp(site.url);
  const { created } = await act(
    host,
    'createApiToken',
    { input: { name: 'Bot', currentPassword: PASSWORD } },
    'created { secret apiToken { scopes } }',
  );
  expect(created.apiToken.scopes).toEqual(['READ']);
  const options = {
    cwd: folder,
    env: { ...process.env, COTTON_TREE_URL: site.url, COTTON_TREE_TOKEN: created.secret },
  };

  const commands = blocks
    .at(-1)!
    .trim()
    .split('\n')
    .map((line) => line.split(' '));
  const [, botFile] = commands.pop()!;
  for (const [, program, ...args] of commands)
    execFileSync(path.join(MODULES, '.bin', program!), args, options);
  expect(fs.readFileSync(path.join(folder, 'generated.ts'), 'utf8')).toContain('createdAt: string');

  let printed = '';
  const startBot = () => {
    const started = spawn(process.execPath, [botFile!], options);
    started.stdout.on('data', (text) => (printed += text));
    return started;
  };
  const expectKinds = (kinds: string) =>
    expect
      .poll(() => printed.match(/(?<=GMT )[A-Z_]+/g)?.join(' '), { timeout: 20_000 })
      .toBe(kinds);

  let bot = startBot();
  try {
    const id = await createSession(host);
    await expectKinds('CREATED');
    await site.process.stop();
    await site.start();
    await takeSeat(await signUp(site.url), id);
    await expectKinds('CREATED JOINED');

    bot.kill();
    await once(bot, 'exit');
    await updateSession(host, id, { status: 'CANCELLED' });
    bot = startBot();
    await expectKinds('CREATED JOINED CANCELLED');
  } finally {
    bot.kill();
    fs.rmSync(folder, { recursive: true });
  }
});
