import { expect, type Page } from '@playwright/test';
import { fill, press } from '../../../cypress/journeys/common-steps';
import { PASSWORD } from '../../../server/test/factories';
import { perform } from './perform';

/** Another tab of the same browser. */
export async function openTab(page: Page, url: string): Promise<Page> {
  const tab = await page.context().newPage();
  await tab.goto(url);
  return tab;
}

export async function signOut(page: Page): Promise<void> {
  await page.getByRole('button', { name: /^player-/ }).click();
  await page.getByRole('menuitem', { name: 'Sign Out' }).click();
  await expect(page.getByText('Choose Your Path')).toBeVisible();
}

/** From the login page. */
export function logIn(page: Page, email: string): Promise<void> {
  return perform(page, fill('Email', email), fill('Password', PASSWORD), press('Log in'));
}

export function storedText(page: Page): Promise<string> {
  return page.evaluate(() => JSON.stringify([localStorage, sessionStorage]));
}
