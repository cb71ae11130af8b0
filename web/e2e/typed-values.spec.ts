import type { Locator, Page } from '@playwright/test';
import { fill, press, see } from '../../cypress/journeys/common-steps';
import { createSession } from '../../server/test/factories';
import { UPDATE_PROFILE, UPDATE_SETTINGS } from '../../server/test/operations';
import { seatedTable } from '../../server/test/play';
import { expect, test } from './support/admin-fixtures';
import { button, expectUsable, field } from './support/controls';
import { watchMutations } from './support/network';
import { PHONE } from './support/page-checks';
import { perform } from './support/perform';

test.use({ reducedMotion: 'reduce' });

const NOT_APPLIED = 'A filter cannot be applied';
const SETTINGS = '{ viewer { settings { language darkMode gameInvites sessionReminders } } }';

/** Key by key, from the month on, as a person types into a date input. */
async function typeDate(input: Locator, keys: string) {
  await input.click({ position: { x: 20, y: 15 } });
  await input.page().keyboard.type(keys);
}

async function expectMarked(page: Page, input: Locator) {
  await expect(input).toHaveAttribute('aria-invalid', 'true');
  await expect(page.getByText(NOT_APPLIED)).toBeVisible();
}

async function expectNothingToActOn(page: Page, input: Locator) {
  await expectMarked(page, input);
  await expect(page.getByText(/Delete sessions|Export CSV|\d match/)).toHaveCount(0);
  await expect(button(page, 'Save query')).toBeDisabled();
}

test('a bulk filter that is not applied is marked, and leaves nothing to act on', async ({
  newAdmin,
}) => {
  const { page, api } = await newAdmin({ viewport: PHONE });
  await createSession(api, { title: 'Not to be deleted' });
  const withFilter = async (column: string) => {
    await page.goto('/admin/query?subject=gameSessions&filter={"search":"Not to be"}');
    await field(page, 'Add a filter').selectOption(column);
  };

  for (const keys of ['04312031', '043031', '04']) {
    await withFilter('Starts');
    await expect(button(page, 'Delete sessions')).toBeEnabled();
    await typeDate(field(page, 'Until'), keys);
    await expectNothingToActOn(page, field(page, 'Until'));
  }
  await expectUsable(page);
  await typeDate(field(page, 'Until'), '04302031');
  await perform(page, see('0 matches'));

  await withFilter('Max players');
  for (const typed of ['1.5', '-1', 'five', '99999999999']) {
    await field(page, 'At least').fill(typed);
    await expectNothingToActOn(page, field(page, 'At least'));
  }
  await field(page, 'At least').fill('1.000');
  await perform(page, see('0 matches'));
  expect(decodeURIComponent(page.url())).toContain('"min":1000');
  await expect(field(page, 'At least')).toHaveValue('1.000');

  await withFilter('ID');
  await field(page, 'Any of').fill('1234');
  await expectNothingToActOn(page, field(page, 'Any of'));
});

test('there is nothing to act on while a filter waits for typing to pause', async ({
  newAdmin,
}) => {
  const { page, api } = await newAdmin();
  await createSession(api);
  await page.clock.install();
  await page.goto('/admin/query?subject=gameSessions');
  await expect(button(page, 'Delete sessions')).toBeEnabled();

  await page.clock.pauseAt(Date.now() + 600_000);
  await field(page, 'Search').fill('no such thing');
  await expect(page.getByText(/Delete sessions|Export CSV/)).toHaveCount(0);
  expect(page.url()).not.toContain('such');
  await page.clock.resume();
  await perform(page, see('0 matches'));
});

test("other lists mark an address's bad filter, and a bad typed one", async ({ newAdmin }) => {
  const { page } = await newAdmin();
  for (const path of [
    '/admin/games?status=PICNIC',
    '/admin/audit?kind=PICNIC',
    `/admin/users?q=${'x'.repeat(201)}`,
    '/sessions/find?type=PICNIC',
    '/sessions/find?free=perhaps',
    '/sessions/find?from=2031-04-31',
  ]) {
    await page.goto(path);
    await expectMarked(
      page,
      page.locator('input, select').and(page.locator('[aria-invalid=true]')),
    );
  }

  await perform(page, press('Clear filters'));
  await expect(page.getByText(NOT_APPLIED)).toBeHidden();
  await typeDate(field(page, 'To'), '04312031');
  await expectMarked(page, field(page, 'To'));
  await perform(page, press('Clear filters'));
  await expect(page.getByText(NOT_APPLIED)).toBeHidden();
});

test("half a date in an event's form is refused, and never saved as no date", async ({
  newAdmin,
}) => {
  const { page } = await newAdmin();
  await page.goto('/admin/site');
  await button(page, /^Add.* event$/i).click();
  await typeDate(page.locator('input[type=datetime-local]').last(), '0431');
  await page.locator('form button[type=submit]').click();
  await perform(page, see('Enter a whole date that exists, with a four-digit year.'));
});

test('scrolling changes no number, and thousands are read as people mark them', async ({
  newPerson,
}) => {
  const [host, player] = [await newPerson(), await newPerson()];
  const { page } = host;
  const { gameSessionId, characterId } = await seatedTable(host.api, player.api);
  await page.goto(`/sessions/${gameSessionId}/table`);
  await button(page, 'Complete Session').click();
  const experience = field(page, 'Experience for Moonshine');
  await experience.fill('300');
  await experience.hover();
  for (let notch = 0; notch < 3; notch += 1) await page.mouse.wheel(0, 100);
  await page.keyboard.press('Tab');
  await expect(experience).toHaveValue('300');

  const complete = { do: 'confirm', name: 'Complete Session' } as const;
  await experience.fill('1,50');
  await perform(page, complete, see('Enter a whole number.'));
  await experience.fill('2.000');
  await perform(page, complete);
  await player.page.goto(`/characters/${characterId}`);
  await expect(player.page.getByText('+2,000 experience')).toBeVisible();

  const sent = watchMutations(player.page);
  const money = player.page.getByRole('group', { name: 'Money' });
  await money.getByLabel('Amount').fill('1.5');
  await expect(money).toContainText('Enter a whole number');
  await expect(button(money, 'Gain')).toBeDisabled();
  await money.getByLabel('Amount').fill('1\u00a0500 fc');
  await button(money, 'Gain').click();
  await expect.poll(() => sent).toMatchObject([{ variables: { counter: 'MONEY', by: 1500 } }]);
});

test('saving a page that was left open undoes nothing from another device', async ({
  newPerson,
}) => {
  const { page, api } = await newPerson();
  await page.goto('/settings');
  await page.getByLabel('Game Invitations').uncheck();
  const elsewhere = { language: 'fr', darkMode: false, sessionReminders: false };
  await api.ask(UPDATE_SETTINGS, { input: elsewhere });
  await perform(page, press('Save Settings'), see('Settings updated successfully!'));
  expect(await api.ask(SETTINGS)).toEqual({ settings: { ...elsewhere, gameInvites: false } });
  await expect(page.getByLabel('Session Reminders')).not.toBeChecked();

  await api.ask(UPDATE_SETTINGS, { input: { language: 'en' } });
  await perform(page, { do: 'visit', path: '/profile' }, press('Edit Profile'), fill('Bio', 'New'));
  await api.ask(UPDATE_PROFILE, { input: { location: 'Kingston' } });
  await perform(page, press('Save Profile'), see('Kingston'), see('New'));
});

test('Save Settings sends a theme that failed to save itself', async ({ newPerson }) => {
  const { page, api } = await newPerson();
  await page.goto('/settings');
  await expect(page.getByLabel('Dark Mode')).toBeChecked();
  await page.route('**/graphql', (route) => route.abort());
  await page.getByLabel('Dark Mode').uncheck();
  await expect(page.getByText(/Failed to update settings/)).toBeVisible();

  await page.unrouteAll();
  await perform(page, press('Save Settings'), see('Settings updated successfully!'));
  expect(await api.ask(SETTINGS)).toMatchObject({ settings: { darkMode: false } });
});
