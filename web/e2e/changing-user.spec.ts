import type { Page } from '@playwright/test';
import { fill, press, see } from '../../cypress/journeys/common-steps';
import { SET_SUSPENDED } from '../../server/test/admin-operations';
import { ApiClient } from '../../server/test/api-client';
import {
  createCharacter,
  createSession,
  PASSWORD,
  signUp,
  type Player,
} from '../../server/test/factories';
import { REQUEST_RESET, RESET_PASSWORD, UPDATE_PROFILE } from '../../server/test/operations';
import { linkIn, Outbox } from '../../server/test/outbox';
import { expect, test } from './support/admin-fixtures';
import { button, field } from './support/controls';
import { perform } from './support/perform';
import { logIn, openTab, signOut, storedText } from './support/tabs';

const NEW_PASSWORD = 'a brand new password';
const BIO = '{ viewer { bio } }';

const editor = (page: Page) => page.locator('.view-lines').first();

async function typeInSandbox(page: Page, text: string) {
  await editor(page).click();
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.press('Delete');
  await page.keyboard.type(text);
  await page.getByRole('button', { name: /^Run/ }).click();
}

/** Changes who is signed in without any tab hearing of it. */
async function swapCookie(page: Page, { cookie }: Player) {
  const [name = '', value = ''] = cookie.split('=');
  await page.context().addCookies([{ name, value, url: new URL(page.url()).origin }]);
}

async function resetLinkFor(email: string, site: { url: string; dataDir: string }) {
  await new ApiClient(site.url).ask(REQUEST_RESET, { email });
  return linkIn(await new Outbox(site.dataDir).waitFor(email, 'Reset'));
}

test('every tab follows a sign-out and the next sign-in, and nothing stored is left', async ({
  newPerson,
  site,
}) => {
  const { page, api } = await newPerson();
  const next = await signUp(site.url);
  await api.ask(UPDATE_PROFILE, { input: { bio: 'Afraid of owls' } });
  await createSession(api, { title: 'Behind closed doors', isPublic: false });

  await page.goto('/characters/create');
  await page.getByRole('radio', { name: 'Mystic' }).click();
  const profile = await openTab(page, '/profile');
  await perform(profile, press('Edit Profile'), fill('Location', 'Half typed'));
  const dashboard = await openTab(page, '/dashboard?tab=sessions');
  await perform(dashboard, see('Behind closed doors'));
  const sandbox = await openTab(page, '/sandbox');
  await typeInSandbox(sandbox, '{ hunter2: viewer { bio } }');
  await expect(sandbox.getByRole('region', { name: 'Result Window' })).toContainText('owls');
  await expect.poll(() => storedText(page)).toMatch(/hunter2/);
  expect(await storedText(page)).toContain('character-draft');

  await signOut(page);
  for (const tab of [profile, dashboard]) await expect(tab).toHaveURL(/\/login\?next=/);
  await expect(editor(sandbox)).toContainText('Welcome');
  await expect(sandbox.locator('body')).not.toContainText(/hunter2|owls/);
  expect(await storedText(page)).not.toMatch(new RegExp(`hunter2|character-draft|${api.id}`));

  await page.goto('/login');
  await logIn(page, next.email);
  await expect(profile.getByText(next.email)).toBeVisible();
  await expect(profile.locator('body')).not.toContainText(/owls|Half typed/);
  await perform(dashboard, see('No sessions yet'));
});

test('a page that missed the change saves nothing over the other account', async ({
  newPerson,
  site,
}) => {
  const { page } = await newPerson();
  const other = await signUp(site.url);
  await other.ask(UPDATE_PROFILE, { input: { bio: 'My own words' } });
  await page.goto('/profile');
  await perform(page, press('Edit Profile'), fill('Bio', 'Words of the first user'));

  await swapCookie(page, other);
  await button(page, 'Save Profile').click();
  await perform(page, see('My own words'));
  expect(await other.ask(BIO)).toEqual({ bio: 'My own words' });
});

test('a page rechecks when it becomes visible, and when Back restores it', async ({
  newPerson,
  site,
}) => {
  const { page, api } = await newPerson();
  const other = await signUp(site.url);
  await page.goto('/profile');
  await expect(page.getByText(api.email)).toBeVisible();

  await swapCookie(page, other);
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect(page.getByText(other.email)).toBeVisible();

  await swapCookie(page, api);
  const shownAtOnce = await page.evaluate(() => {
    window.dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }));
    return document.body.innerText;
  });
  expect(shownAtOnce).toBe('');
  await expect(page.getByText(api.email)).toBeVisible();
});

test('a suspension ends a page that has unsaved notes, and a reset ends the sandbox', async ({
  newPerson,
  firstAdmin,
  site,
}) => {
  const [suspended, reset] = [await newPerson(), await newPerson()];
  await suspended.page.goto(`/characters/${await createCharacter(suspended.api)}`);
  await field(suspended.page, 'Notes').fill('Not saved');
  // The warning about unsaved changes must not be able to keep the page.
  suspended.page.on('dialog', (dialog) => void dialog.dismiss());
  await firstAdmin.ask(SET_SUSPENDED, { userId: suspended.api.id, isSuspended: true });
  await perform(suspended.page, see('Please log in to access this page'));

  await reset.page.goto('/sandbox');
  await typeInSandbox(reset.page, '{ hunter2: viewer { id } }');
  await expect.poll(() => storedText(reset.page)).toContain('hunter2');
  const token = (await resetLinkFor(reset.api.email, site)).searchParams.get('token');
  await new ApiClient(site.url).ask(RESET_PASSWORD, { input: { token, password: NEW_PASSWORD } });
  await expect(editor(reset.page)).toContainText('Welcome');
  expect(await storedText(reset.page)).not.toContain('hunter2');
});

test("changing one's password keeps the other tabs, and another's reset link ends them", async ({
  newPerson,
  site,
}) => {
  const { page } = await newPerson();
  const profile = await openTab(page, '/profile');
  await perform(profile, press('Edit Profile'), fill('Bio', 'Still typing'));
  const newPassword = [fill('New Password', NEW_PASSWORD), fill('Confirm Password', NEW_PASSWORD)];
  await page.goto('/settings');
  const rechecked = profile.waitForResponse((response) =>
    Boolean(response.request().postData()?.includes('"Viewer"')),
  );
  await perform(page, press('Change Password'), ...newPassword, fill('Current Password', PASSWORD));
  await perform(
    page,
    { do: 'confirm', name: 'Change Password' },
    see('Your password is changed, and your other devices are signed out.'),
  );
  await rechecked;
  await perform(profile, press('Save Profile'), see('Still typing'));

  const other = await signUp(site.url);
  await page.goto((await resetLinkFor(other.email, site)).href);
  await perform(page, ...newPassword, press('Set Password'), { do: 'arrive', path: '/dashboard' });
  await expect(profile.getByText(other.email)).toBeVisible();
});
