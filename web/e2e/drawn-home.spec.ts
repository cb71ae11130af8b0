import type { Page } from '@playwright/test';
import { signUp } from '../../server/test/factories';
import { expect, test } from './support/admin-fixtures';
import { button } from './support/controls';
import { accessibilityViolations, PHONE } from './support/page-checks';
import { logIn, openTab, storedText } from './support/tabs';

const SET_LINKS = `mutation ($input: SiteSettingsInput!) {
  updateSiteSettings(input: $input) { userErrors { message } }
}`;

const html = (page: Page) => page.locator('html');
const languageSwitch = (page: Page) => page.getByRole('combobox');

/** Lists each element with its own text, address and place. */
function layoutOf(page: Page) {
  return page.locator(':is(header, main, footer) *').evaluateAll((elements) =>
    elements.map((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      const text = element.childElementCount === 0 && element.textContent;
      const box = [x, y, width, height].map(Math.round);
      return [element.tagName, text, element.getAttribute('href'), ...box].join(' ');
    }),
  );
}

for (const locale of ['en', 'es', 'fr', 'de']) {
  test(`the server draws the same home page as the app, in ${locale}`, async ({ newPage }) => {
    const page = await newPage({ locale });
    await page.goto('/', { waitUntil: 'networkidle' });
    const [drawn, title] = [await layoutOf(page), await page.title()];
    await expect(html(page)).toHaveAttribute('lang', locale);

    await page.goto('/login');
    await page.locator('header a[href="/"]').first().click();
    await expect(page).toHaveTitle(title);
    await expect(page.locator('#root')).toBeAttached();
    await expect.poll(() => layoutOf(page)).toEqual(drawn);
  });
}

test('it is whole without any script, and follows the admins at once', async ({
  firstAdmin,
  newPage,
}) => {
  const page = await newPage({ javaScriptEnabled: false });
  await page.goto('/');
  await expect(page.getByRole('article').filter({ hasText: 'Mystic' })).toContainText('+1 MAGIC');

  const label = "<b>$& $'</b>";
  const socialLinks = [{ label, url: 'https://example.org/radio' }];
  await firstAdmin.ask(SET_LINKS, { input: { socialLinks } });
  await page.reload();
  await firstAdmin.ask(SET_LINKS, { input: { socialLinks: [] } });
  await expect(page.locator('a[href="https://example.org/radio"]')).toHaveText(label);
});

test('a theme and a language chosen there last through a reload, and into the app', async ({
  page,
}) => {
  await page.goto('/');
  await button(page, 'Switch to the light theme').click();
  await expect(button(page, 'Switch to the dark theme')).toBeFocused();
  await languageSwitch(page).focus();
  await languageSwitch(page).selectOption('de');
  await expect(html(page)).toHaveAttribute('lang', 'de');
  await expect(languageSwitch(page)).toBeFocused();

  for (const path of ['/', '/?language=fr', '/about']) {
    await page.goto(path);
    await expect(page.getByRole('link', { name: 'Regeln' }).first()).toBeVisible();
    await expect(languageSwitch(page)).toHaveValue('de');
    await expect(html(page)).toHaveAttribute('data-theme', 'light');
  }
});

test('a language that cannot be fetched leaves the page as it was, and says so', async ({
  page,
}) => {
  await page.goto('/');
  await page.context().setOffline(true);
  await languageSwitch(page).selectOption('fr');
  await expect(page.getByRole('alert')).toContainText('That language could not be loaded');
  await expect(languageSwitch(page)).toHaveValue('en');
  await expect(page.getByRole('alert')).toBeHidden();
  expect(await storedText(page)).not.toContain('language');
});

test('a stored language that is slow to come leaves the page and its menu in use', async ({
  page,
}) => {
  await page.setViewportSize(PHONE);
  await page.addInitScript(() => localStorage.setItem('language', 'de'));
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route(/language=de/, (route) => released.then(() => route.fallback()));
  await page.goto('/');
  await button(page, 'Open menu').click();
  release();
  await expect(page.getByRole('dialog').getByRole('link', { name: 'Regeln' })).toBeVisible();

  const reloaded = await page.reload();
  expect(await reloaded?.text()).toContain('<html lang="de"');
});

test('the language changes on a device that works offline', async ({ newPage }) => {
  const page = await newPage({ serviceWorkers: 'allow' });
  await page.goto('/');
  await page.evaluate(() => navigator.serviceWorker.register('/service-worker.js').then(() => {}));
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  await languageSwitch(page).selectOption('fr');
  await expect(html(page)).toHaveAttribute('lang', 'fr');
});

test("Back reaches the app's last page after home was reloaded", async ({ page }) => {
  await page.goto('/about');
  await page.getByRole('banner').getByRole('link', { name: 'Home' }).click();
  await expect(page.getByText('Choose Your Path')).toBeVisible();
  await page.reload();
  await page.evaluate(() => history.back());
  await expect(page.getByText('Core principles')).toBeVisible();
});

test("the phone's menu opens and closes by touch and by keyboard", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await page.goto('/');
  const [opener, menu] = [button(page, 'Open menu'), page.getByRole('dialog')];
  for (const close of [
    () => page.mouse.click(10, 300),
    () => button(menu, 'Close menu').click(),
    () => page.keyboard.press('Escape'),
  ]) {
    await opener.click();
    await menu.getByRole('separator').click();
    await expect(menu).toBeVisible();
    await close();
    await expect(menu).toBeHidden();
    await expect(opener).toBeFocused();
  }
  await expect(opener).toHaveCSS('outline-style', 'solid');

  await page.keyboard.press('Enter');
  expect(await accessibilityViolations(page)).toEqual([]);
  await menu.getByRole('link', { name: 'Log in' }).click();
  await expect(page).toHaveURL('/login');
});

test('signing in leaves it for the dashboard, in another tab and after Back', async ({
  page,
  site,
}) => {
  const { email } = await signUp(site.url);
  await page.goto('/');
  const other = await openTab(page, '/');
  await page.getByRole('banner').getByRole('link', { name: 'Log in' }).click();
  await logIn(page, email);
  await expect(other).toHaveURL('/dashboard');
  await expect(page).toHaveURL('/dashboard');

  await page.goBack({ waitUntil: 'commit' });
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Welcome');
});

test('the app is sent in its place if the visitor cannot be looked up', async ({ request }) => {
  const response = await request.get('/', { headers: { Authorization: 'Bearer ctree_unknown' } });
  expect(response.status()).toBe(200);
  expect(await response.text()).toContain('id="starting"');
});

test('it clears the device of someone whose sign-in has ended', async ({ newPerson }) => {
  const { page, api } = await newPerson();
  await page.goto('/dashboard');
  await expect.poll(() => storedText(page)).toContain(api.id);
  await page.context().clearCookies();
  await page.goto('/');
  expect(await storedText(page)).not.toContain(api.id);
});
