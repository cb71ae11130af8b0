import type { Page } from '@playwright/test';
import { createSession, signUp, takeSeat } from '../../server/test/factories';
import { button } from './support/controls';
import { expect, test as base, type Person } from './support/fixtures';
import { PHONE } from './support/page-checks';

const test = base.extend<{ seated: Person & { tablePath: string } }>({
  async seated({ newPerson, site }, use) {
    const person = await newPerson({ viewport: PHONE });
    const id = await createSession(await signUp(site.url));
    await takeSeat(person.api, id);
    await use({ ...person, tablePath: `/sessions/${id}/table` });
  },
});

/** Keeps the app's own script from arriving until the function that this gives is called. */
async function holdApp(page: Page) {
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route('**/assets/index-*.js', async (route) => {
    await released;
    await route.fallback();
  });
  return release;
}

function watchOperations(page: Page) {
  const names: string[] = [];
  page.on('request', (request) => {
    if (request.url().endsWith('/graphql')) names.push(request.postDataJSON().operationName);
  });
  return names;
}

for (const operation of ['Dashboard', 'PolledTable']) {
  test(`${operation} is asked for before the app has arrived, and only once`, async ({
    seated: { page, tablePath },
  }) => {
    // The dashboard's query names the present minute, so a new minute would make it ask again.
    await page.clock.setFixedTime(Date.now());
    const [release, sent] = [await holdApp(page), watchOperations(page)];

    const path = operation === 'Dashboard' ? '/dashboard' : tablePath;
    await page.goto(path, { waitUntil: 'commit' });
    await expect.poll(() => sent).toEqual(['Viewer', operation]);
    release();

    await expect(page.getByRole('main')).toContainText('Moonshine');
    expect(sent.filter((name) => ['Viewer', operation].includes(name))).toHaveLength(2);
  });
}

test('the site starts without its head start', async ({ newPerson }) => {
  const { page } = await newPerson();
  await page.route('**/assets/head-start-*.js', (route) => route.abort());
  await page.goto('/dashboard');
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Welcome');
});

test("the table's dice and sheet open although their files can no longer be fetched", async ({
  seated: { page, tablePath },
}) => {
  await page.goto(tablePath, { waitUntil: 'networkidle' });
  await page.route('**/assets/*.js', (route) => route.abort());

  await button(page, 'Sheet').click();
  await expect(button(page, 'Rest for a Night')).toBeVisible();
  await button(page, 'Talk').click();
  await button(page, 'Dice').click();
  await expect(page.getByLabel('Dice to roll')).toBeVisible();
});

test('a sheet that could not load at the table loads when the connection is back', async ({
  seated: { page, tablePath },
}) => {
  await page.goto(tablePath, { waitUntil: 'networkidle' });
  await expect(page.getByText('Live', { exact: true })).toBeVisible();

  await page.context().setOffline(true);
  await button(page, 'Sheet').click();
  await expect(page.getByText('Failed to load this character')).toBeVisible();
  await page.context().setOffline(false);
  await expect(button(page, 'Rest for a Night')).toBeVisible();
});

test('the footer stays out of sight while a page is loading', async ({ page }) => {
  await page.setViewportSize(PHONE);
  await page.route('**/assets/about-page-*.js', () => {});
  await page.goto('/about', { waitUntil: 'commit' });
  await expect(page.getByRole('contentinfo')).toBeAttached();
  await expect(page.getByRole('contentinfo')).not.toBeInViewport();
});
