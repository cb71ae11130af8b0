import fs from 'node:fs';
import type { Page } from '@playwright/test';
import { createCharacter, createSession, signUp } from '../../server/test/factories';
import { UPDATE_PROFILE, VIEWER } from '../../server/test/operations';
import { expect, test } from './support/admin-fixtures';
import { button, expectUsable, field } from './support/controls';
import { PHONE, watchForProblems } from './support/page-checks';

test.use({ reducedMotion: 'reduce' });

const expectCount = (page: Page, name: string) =>
  expect(page.getByRole('heading', { name, exact: true })).toBeVisible();

test('a query is built, exported, saved, shared and opened in the sandbox', async ({
  newAdmin,
  site,
}) => {
  const [{ page }, colleague] = [await newAdmin(), await newAdmin()];
  for (const displayName of ['=1+1 club', 'Zoë club', 'Busy club']) {
    const member = await signUp(site.url);
    await member.ask(UPDATE_PROFILE, { input: { displayName } });
    if (displayName === 'Busy club') await createCharacter(member);
  }
  const problems = watchForProblems(page, site.url);

  await page.goto('/admin/query');
  await field(page, 'Search').pressSequentially('club', { delay: 120 });
  await expectCount(page, '3 matches');
  await field(page, 'Add a filter').selectOption('Characters');
  await field(page, 'At most').fill('0');
  await field(page, 'Add a filter').selectOption('Created');
  await field(page, 'From').fill('2020-01-01');
  await expectCount(page, '2 matches');
  await expect(page).toHaveURL(/2020-01-01T05/);

  await page.getByText('Columns and order').click();
  for (const name of ['Email', 'Role', 'Suspended', 'Created']) {
    const box = page.getByRole('group', { name: 'Columns' }).getByLabel(name, { exact: true });
    await box.click();
    await expect(box).not.toBeChecked();
  }
  await page.getByRole('columnheader', { name: 'Display name' }).click();
  await expect(page.locator('[role=gridcell][data-field=displayName]')).toHaveText([
    '=1+1 club',
    'Zoë club',
  ]);
  await expectUsable(page);

  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: 'Export CSV' }).click(),
  ]);
  expect(fs.readFileSync(await download.path(), 'utf8')).toBe(
    "\uFEFFdisplayName,characterCount\r\n'=1+1 club,0\r\nZoë club,0\r\n",
  );

  await button(page, 'Save query').click();
  await field(page, 'Name').fill('No characters');
  await page.keyboard.press('Enter');
  await expect(button(page, 'Delete query')).toBeVisible();
  await colleague.page.goto(page.url());
  await expectCount(colleague.page, '2 matches');
  await field(colleague.page, 'Saved queries').selectOption('New query');
  await expect(field(colleague.page, 'Search')).toHaveValue('');
  await field(colleague.page, 'Saved queries').selectOption('No characters');
  await expect(field(colleague.page, 'Search')).toHaveValue('club');
  await expectCount(colleague.page, '2 matches');

  await page.getByRole('link', { name: 'Open in the sandbox' }).click();
  await expect(page.locator('.view-lines').first()).toContainText('queryUsers');
  await page.getByRole('button', { name: /^Run/ }).click();
  await expect(page.getByRole('region', { name: 'Result Window' })).toContainText(
    /"totalCount":\s2.*Zoë/,
  );
  expect(problems).toEqual([]);
});

test('on a phone, a selection is suspended after a confirmation that counts it', async ({
  newAdmin,
  site,
}) => {
  const { page } = await newAdmin({ viewport: PHONE });
  const [spared, chosen] = [
    await signUp(site.url, 'a@spam.example'),
    await signUp(site.url, 'b@spam.example'),
  ];
  await page.goto('/admin/query');
  await field(page, 'Search').fill('spam.example');
  await expectCount(page, '2 matches');
  await page.locator(`[data-id="${chosen.id}"]`).getByRole('checkbox').click();
  await button(page, 'Suspend').click();
  await button(page.getByRole('dialog', { name: 'Suspend 1 user?' }), 'Suspend').click();
  await expect(page.getByText('Done. Changed: 1 of 1.')).toBeVisible();
  expect([await spared.ask(VIEWER), await chosen.ask(VIEWER)]).toMatchObject([
    { id: spared.id },
    null,
  ]);
  await expectUsable(page);
});

test('sessions are paged, and all matches are deleted only if the count still holds', async ({
  newAdmin,
}) => {
  const { page, api } = await newAdmin();
  for (let count = 0; count < 51; count += 1) await createSession(api, { title: 'Flood' });
  await page.goto('/admin/query');
  await field(page, 'Find').selectOption('Game sessions');
  await field(page, 'Search').fill('flood');
  // The address first: without the search, there may be 51 sessions too.
  await expect(page).toHaveURL(/flood/);
  await expectCount(page, '51 matches');
  await button(page, 'Next').click();
  await expect(page.getByRole('gridcell', { name: 'Flood' })).toHaveCount(1);
  await expect(page.getByText('Page 2 of 2')).toBeVisible();

  await button(page, 'Delete sessions').click();
  await createSession(api, { title: 'Flood' });
  const dialog = page.getByRole('dialog', { name: 'Delete 51 sessions?' });
  await button(dialog, 'Delete sessions').click();
  await expect(dialog).toContainText('The number of matches is now 52');
  await button(dialog, 'Cancel').click();
  await expectCount(page, '52 matches');
  await button(page, 'Delete sessions').click();
  await button(
    page.getByRole('dialog', { name: 'Delete 52 sessions?' }),
    'Delete sessions',
  ).click();
  await expectCount(page, '0 matches');

  await page.goto('/admin/query?filter={"role":["MO');
  await expect(page.getByText('This link is not a whole query')).toBeVisible();
});

test("an old filter's actions are gone as soon as the address has a new one", async ({
  newAdmin,
}) => {
  const { page } = await newAdmin();
  await page.goto('/admin/query');
  const actions = await page.getByRole('group', { name: 'Bulk actions' }).elementHandle();
  await actions?.evaluate((oldActions) => {
    const replaceState = history.replaceState.bind(history);
    history.replaceState = (...change) => {
      replaceState(...change);
      queueMicrotask(() => (document.body.dataset.outlived = String(oldActions.isConnected)));
    };
  });

  await field(page, 'Search').fill('flood');
  await expect(page.locator('body')).toHaveAttribute('data-outlived', 'false');
});
