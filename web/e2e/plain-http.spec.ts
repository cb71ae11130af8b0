import { createCharacter, createSession, signUp } from '../../server/test/factories';
import { freePort } from '../../server/test/free-port';
import { BuiltSite } from './support/built-site';
import { button, field } from './support/controls';
import { expect, test } from './support/fixtures';
import { watchMutations } from './support/network';
import { logIn, openTab, signOut } from './support/tabs';

// Browsers trust only loopback names with plain http, so this name behaves as a LAN address does.
const HOST = 'club.test';

test.use({
  site: [
    async ({ browserName: _browserName }, use) => {
      const PORT = String(await freePort());
      const site = new BuiltSite({ PORT, PUBLIC_URL: `http://${HOST}:${PORT}` });
      await site.start();
      await use(site);
      await site.remove();
    },
    { scope: 'worker' },
  ],
  launchOptions: [
    ({ launchOptions }, use) =>
      use({
        ...launchOptions,
        args: [`--host-resolver-rules=MAP ${HOST} 127.0.0.1`, '--no-proxy-server'],
      }),
    { scope: 'worker' },
  ],
});

test('on a plain-http address, taps carry keys and tabs follow a sign-out', async ({
  page,
  site,
}) => {
  const { port } = new URL(site.url);
  const player = await signUp(`http://127.0.0.1:${port}`);
  const origin = `http://${HOST}:${port}`;
  await page.goto(`${origin}/characters/${await createCharacter(player)}`);
  expect(await page.evaluate(() => 'randomUUID' in crypto)).toBe(false);
  await logIn(page, player.email);
  await expect(page.getByText('HP 6 of 6')).toBeVisible();

  const sent = watchMutations(page);
  await button(page, 'Damage').click();
  await expect(page.getByText('HP 5 of 6')).toBeVisible();
  expect(sent).toMatchObject([{ key: expect.stringMatching(/^\w{32}$/) }]);

  const tab = await openTab(page, `${origin}/profile`);
  await expect(tab.getByText(player.email)).toBeVisible();
  await signOut(page);
  await expect(tab).toHaveURL(/\/login/);
});

test('on a plain-http address, an invitation link can be copied', async ({ page, site }) => {
  const { port } = new URL(site.url);
  const host = await signUp(`http://127.0.0.1:${port}`);
  const origin = `http://${HOST}:${port}`;
  await page.goto(`${origin}/sessions/${await createSession(host)}`);
  expect(await page.evaluate(() => 'clipboard' in navigator)).toBe(false);
  await logIn(page, host.email);

  await button(page, 'Create a Link').click();
  await button(page, 'Copy').click();
  await expect(button(page, 'Copied')).toBeVisible();
  const message = field(page, 'Message');
  await message.press('ControlOrMeta+v');
  await expect(message).toHaveValue(new RegExp(`^${origin}/invitation`));
});
