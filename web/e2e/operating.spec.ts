import fs from 'node:fs';
import path from 'node:path';
import { gunzipSync } from 'node:zlib';
import { createSession, PASSWORD, signUp } from '../../server/test/factories';
import { freePort } from '../../server/test/free-port';
import { RESIDENTS } from '../../server/test/sample-data';
import { FROM_BUILD, ServerProcess } from '../../server/test/server-process';
import { expect, test } from './support/admin-fixtures';
import { BuiltSite } from './support/built-site';
import { button, expectUsable, field } from './support/controls';

test('an admin downloads a backup of the running site, and the audit log says so', async ({
  newAdmin,
  site,
}) => {
  await site.process.printed(/(Saved the daily backup)/);
  const { page, api } = await newAdmin();
  await page.goto('/admin/dashboard');
  await page.getByRole('link', { name: 'Backup' }).click();
  const daily = page.getByRole('list', { name: 'Daily backups' });
  await expect(daily.getByRole('listitem').first()).toContainText(/daily-.*\.ctbackup.*Latest/);
  await expectUsable(page);

  await button(page, 'Download Backup').click();
  await field(page, 'Your password').fill('a wrong guess');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toContainText('That is not your current password.');
  await expectUsable(page);

  await field(page, 'Your password').fill(PASSWORD);
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Download').click(),
  ]);
  await expect(page.getByText('The download has started.')).toBeVisible();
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

test('a restored copy whose backups fail tells its admin both, who ends the hold', async ({
  page,
}) => {
  const copy = new BuiltSite();
  const restore = [...FROM_BUILD, 'restore', 'server/test/releases/0.1.0/site.ctbackup'];
  expect(await new ServerProcess({ DATA_DIR: copy.dataDir }, restore).exitCode).toBe(0);
  fs.writeFileSync(path.join(copy.dataDir, 'backups'), 'in the way');
  await copy.start();
  try {
    await page.goto(`${copy.url}/admin/dashboard`);
    await field(page, 'Email').fill(RESIDENTS.host);
    await field(page, 'Password').fill(PASSWORD);
    await page.keyboard.press('Enter');
    await expect(page.getByText('The daily backup is failing.')).toBeVisible();
    await expect(page.getByText('most mail are on hold')).toBeVisible();

    await page.getByRole('link', { name: 'See the details' }).first().click();
    await expect(page.getByText(/^Cannot write the backup to .*\(ENOTDIR\)\.$/)).toBeVisible();
    await expect(page.getByText('a backup that records no address')).toBeVisible();
    await expectUsable(page);

    await button(page, 'Release and Send').click();
    await button(page.getByRole('dialog'), 'Release and Send').click();
    await expect(page.getByText('are being sent again')).toBeVisible();
    await page.reload();
    await expect(page.getByText('There is no daily backup yet.')).toBeVisible();
    await expect(button(page, 'Release and Send')).toBeHidden();
    await page.goto('about:blank');
  } finally {
    await copy.remove();
  }
});

test('a browser reports its web vitals only to a site that has metrics on', async ({ page }) => {
  for (const path of ['/', '/about']) {
    const scripts: Promise<string>[] = [];
    page.on('response', (each) => each.url().endsWith('.js') && scripts.push(each.text()));
    await page.goto(path, { waitUntil: 'networkidle' });
    expect(scripts.length).toBeGreaterThan(0);
    expect((await Promise.all(scripts)).filter((text) => text.includes('/vitals'))).toHaveLength(0);
    page.removeAllListeners('response');
  }

  const port = await freePort();
  const measured = new BuiltSite({ METRICS_PORT: String(port) });
  await measured.start();
  try {
    for (const [index, path] of ['/', '/about'].entries()) {
      await page.goto(measured.url + path);
      await expect
        .poll(async () => (await fetch(`http://127.0.0.1:${port}/metrics`)).text())
        .toContain(`cotton_tree_web_vital_seconds_count{vital="FCP"} ${index + 1}`);
    }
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
