import fs from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { createSession, signUp } from '../../server/test/factories';
import { freePort } from '../../server/test/free-port';
import { expect, test } from './support/admin-fixtures';
import { BuiltSite } from './support/built-site';
import { expectUsable } from './support/controls';

test('an admin downloads a backup of the running site, and the audit log says so', async ({
  newAdmin,
}) => {
  const { page, api } = await newAdmin();
  await page.goto('/admin/dashboard');
  await page.getByRole('link', { name: 'Backup' }).click();
  const link = page.getByRole('link', { name: 'Download Backup' });
  await expect(link).toBeVisible();
  await expectUsable(page);

  const [download] = await Promise.all([page.waitForEvent('download'), link.click()]);
  expect(download.suggestedFilename()).toMatch(/^cotton-tree-[\d-]{10}\.ctbackup$/);
  expect(gunzipSync(fs.readFileSync(await download.path())).toString()).toContain(api.email);

  await page.getByRole('link', { name: 'Audit Log' }).click();
  // Other admins of this site may have downloaded a file of the same name today.
  const [displayName] = api.email.split('@');
  const ownEntry = page
    .getByRole('listitem')
    .filter({ hasText: download.suggestedFilename() })
    .filter({ hasText: displayName });
  await expect(ownEntry).toBeVisible();
  await expect(ownEntry).not.toContainText('0 fields');
});

test('a browser reports its web vitals only to a site that has metrics on', async ({ page }) => {
  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(request.url()));
  await page.goto('/', { waitUntil: 'networkidle' });
  expect(fetched.filter((url) => url.includes('vitals'))).toEqual([]);

  const port = await freePort();
  const measured = new BuiltSite({ METRICS_PORT: String(port) });
  await measured.start();
  try {
    await page.goto(measured.url);
    await expect
      .poll(async () => (await fetch(`http://127.0.0.1:${port}/metrics`)).text())
      .toContain('cotton_tree_web_vital_seconds_count{vital="FCP"} 1');
    await page.goto('about:blank');
  } finally {
    await measured.remove();
  }
});

test('matches are counted exactly up to 100, and no further', async ({ newAdmin, site }) => {
  const [{ page }, host] = [await newAdmin(), await signUp(site.url)];
  // Long past, so that they crowd no other test's list of upcoming games.
  const details = { title: 'Counting rice', localStart: '2001-03-14T19:00' };
  for (let made = 0; made < 100; made += 1) await createSession(host, details);

  await page.goto('/admin/games?q=Counting+rice');
  await expect(page.getByText('100 games', { exact: true })).toBeVisible();
  await createSession(host, details);
  await page.reload();
  await expect(page.getByText('More than 100 games')).toBeVisible();
});
