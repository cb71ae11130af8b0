import fs from 'node:fs';
import path from 'node:path';
import { freePort } from '../free-port';
import { useScratch } from '../scratch';
import { ServerProcess } from '../server-process';

const scratch = useScratch();

test("npm run dev keeps to ./data-dev, whatever the shell's settings name", async () => {
  // A checkout of links, so that the developer's own folders are not touched.
  const checkout = scratch.file('checkout');
  fs.mkdirSync(path.join(checkout, 'data'), { recursive: true });
  for (const folder of ['scripts', 'server', 'web']) {
    fs.symlinkSync(
      path.join(__dirname, '../../..', folder),
      path.join(checkout, folder),
      'junction',
    );
  }
  const env = {
    PORT: String(await freePort()),
    DATA_DIR: 'data',
    DATABASE_URL: 'postgres://nobody@127.0.0.1:9/real_site',
    SMTP_URL: 'smtp://127.0.0.1:9',
  };

  const dev = new ServerProcess(env, ['-r', './scripts/register.cjs', 'scripts/dev.ts'], checkout);
  scratch.afterwards(() => dev.stop());
  const answer = await fetch(`${await dev.url()}/graphql`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ query: '{ site { sendsMail } }' }),
  });

  expect(await answer.json()).toMatchObject({ data: { site: { sendsMail: false } } });
  expect(fs.readdirSync(path.join(checkout, 'data'))).toEqual([]);
  expect(fs.readdirSync(path.join(checkout, 'data-dev'))).toContain('database');
});
