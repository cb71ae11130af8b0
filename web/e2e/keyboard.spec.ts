import type { Locator, Page } from '@playwright/test';
import { createSession, signUp } from '../../server/test/factories';
import { expect, test } from './support/fixtures';
import { accessibilityViolations, layoutFaults, PHONE } from './support/page-checks';

const MAX_TABS = 40;

async function tabTo(page: Page, target: Locator, key: string) {
  await expect(target).toBeEnabled();
  for (
    let tabs = 0;
    !(await target.evaluate((element) => element === document.activeElement));
    tabs += 1
  ) {
    expect(tabs, 'Tab never reaches it').toBeLessThan(MAX_TABS);
    await page.keyboard.press('Tab');
  }
  await page.keyboard.press(key);
}

test('the wizard and joining can be done by keyboard alone, and each step is accessible on a phone', async ({
  newPerson,
  site,
}) => {
  const { page } = await newPerson({ viewport: PHONE, reducedMotion: 'reduce' });
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const option = (name: string) => page.getByLabel(name, { exact: true });
  const expectSound = async () =>
    expect([...(await accessibilityViolations(page)), ...(await layoutFaults(page))]).toEqual([]);

  await page.goto(`/sessions/${await createSession(await signUp(site.url))}`);
  await tabTo(page, button('Register'), 'Enter');

  await tabTo(page, option('Artiste'), 'ArrowDown');
  await expect(option('Athlete')).toBeChecked();
  await expectSound();
  await tabTo(page, button('Next'), 'Enter');

  await tabTo(page, page.getByRole('checkbox').nth(0), 'Space');
  await tabTo(page, page.getByRole('checkbox').nth(2), 'Space');
  await expectSound();
  await tabTo(page, button('Next'), 'Enter');

  await tabTo(page, option('Country'), 'Space');
  await tabTo(page, button('Next'), 'Enter');

  await tabTo(page, option('Character Name'), 'B');
  await page.keyboard.type('olt');
  await expectSound();
  await page.keyboard.press('Enter');

  await expect(button('Join Session')).toBeEnabled();
  await expectSound();
  await tabTo(page, button('Join Session'), 'Enter');
  await expect(page.getByText('Playing as Bolt')).toBeVisible();
});

test('a class card swaps its picture on hover and on focus', async ({ page }) => {
  await page.goto('/');
  const swapped = (name: string) =>
    page.getByRole('article').filter({ hasText: name }).locator('svg').last();
  await expect(swapped('Mystic')).toHaveCSS('opacity', '0');
  await page.getByRole('link', { name: 'Mystic' }).hover();
  await expect(swapped('Mystic')).toHaveCSS('opacity', '1');

  await tabTo(page, page.getByRole('link', { name: 'Criminal' }), 'Shift');
  await expect(swapped('Criminal')).toHaveCSS('opacity', '1');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: 'Criminal', exact: true })).toBeInViewport();
});
