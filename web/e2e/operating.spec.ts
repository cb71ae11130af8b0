import fs from 'node:fs';
import { gunzipSync } from 'node:zlib';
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
