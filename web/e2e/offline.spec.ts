import type { Page } from '@playwright/test';
import { createCharacter, createSession, takeSeat } from '../../server/test/factories';
import { perform } from '../../server/test/hosting';
import { sheetOf } from '../../server/test/play';
import { button, expectUsable, field } from './support/controls';
import { test as base, expect, type Person } from './support/fixtures';
import { loseAnswers } from './support/network';
import { leaveUntilWorkerIsReplaced, makeNextRelease } from './support/next-release';
import { PHONE } from './support/page-checks';
import { storedText } from './support/tabs';

type Player = Person & { characterId: string };

/** A player whose phone has been on the dashboard long enough to keep their sheets. */
const test = base.extend<{ player: Player }>({
  async player({ newPerson }, use) {
    const [host, { api, page }] = [
      await newPerson(),
      await newPerson({ viewport: PHONE, serviceWorkers: 'allow' }),
    ];
    const [characterId, gameSessionId] = [
      await createCharacter(api),
      await createSession(host.api),
    ];
    await takeSeat(api, gameSessionId, characterId);
    await perform(host.api, 'completeGameSession', {
      gameSessionId,
      input: { recap: 'The chain fell.' },
    });
    await page.goto('/dashboard');
    await expect.poll(() => storedText(page), { timeout: 60_000 }).toContain('The chain fell.');
    await use({ api, page, characterId });
  },
});

const damage = (page: Page) => button(page, 'Damage').click();
const notes = (page: Page) => page.getByRole('textbox', { name: 'Notes' });
const waiting = (page: Page) => page.locator('summary');

test('play goes on through a cut connection and a reload, and each change applies once', async ({
  player,
  site,
}) => {
  const { api, page, characterId } = player;
  const before = await sheetOf(api, characterId, 'hp money');
  await perform(api, 'saveNotes', { characterId, notes: 'From the laptop' });
  await site.process.stop();

  await page.reload();
  await expect(page.getByText('The chain fell.')).toBeVisible();
  await page.getByRole('main').getByRole('link', { name: 'Rules' }).click();
  await expect(page.getByRole('heading', { name: 'Conditions' }).first()).toBeVisible();
  await page.goto(`/characters/${characterId}`);
  await button(page, /MAGIC/).first().click();
  await button(page.getByRole('dialog'), 'Roll').click();
  await expect(page.getByRole('dialog')).toContainText('rolled on this device');
  await button(page.getByRole('dialog'), 'Close').click();

  await damage(page);
  await damage(page);
  for (const name of ['Rest for a Night', 'Rename', 'Duplicate', 'Choose a Portrait'])
    await expect(button(page, name)).toBeDisabled();
  await button(page, 'Spend').click();
  await field(page, 'New item').fill('Conch');
  await page.keyboard.press('Enter');
  for (const text of ['From', 'From the bus']) {
    await notes(page).fill(text);
    await button(page, 'Save Notes').click();
  }
  await page.reload();
  await expect(waiting(page)).toHaveText('5 changes are waiting for a connection');
  await expect(page.getByText(`HP ${before.hp - 2} of`).first()).toBeVisible();
  await expect(notes(page)).toHaveValue('From the bus');
  await waiting(page).click();
  await expectUsable(page);

  const otherTab = await page.context().newPage();
  await otherTab.goto(`/characters/${characterId}`);
  await site.start();
  await expect(waiting(page)).toHaveCount(0, { timeout: 30_000 });
  const after = await sheetOf(api, characterId, 'hp money notes inventory { name }');
  expect(after).toMatchObject({
    hp: before.hp - 2,
    money: before.money - 1,
    notes: 'From the laptop\n\n---\n\nFrom the bus',
  });
  expect(after.inventory.filter(({ name }) => name === 'Conch')).toHaveLength(1);
  await expect(notes(page)).toHaveValue(after.notes);
});

test('a change whose answer was lost is not made twice', async ({
  player: { api, page, characterId },
}) => {
  const { hp } = await sheetOf(api, characterId, 'hp');
  await page.goto(`/characters/${characterId}`);
  await loseAnswers(page, 'AdjustHp', 6);
  await damage(page);
  await expect(waiting(page)).toBeVisible();
  await expect(waiting(page)).toHaveCount(0, { timeout: 30_000 });
  expect(await sheetOf(api, characterId, 'hp')).toEqual({ hp: hp - 1 });
});

test('a week-old change waits for its user, who chooses before signing out', async ({
  player,
  site,
}) => {
  const { api, page, characterId } = player;
  const { hp } = await sheetOf(api, characterId, 'hp');
  // The connection goes just after the page has learnt who is signed in.
  await page.route('/graphql', (route) =>
    route.request().postDataJSON().operationName === 'Viewer' ? route.fallback() : route.abort(),
  );
  await page.goto(`/characters/${characterId}`);
  await damage(page);
  await damage(page);
  await expect(waiting(page)).toContainText('2 changes');
  // A page tries once more as it closes, and a route cannot stop that request.
  await site.process.stop();
  await page.goto('about:blank');
  await site.start();
  await page.unroute('/graphql');
  await page.clock.install({ time: Date.now() + 8 * 86_400_000 });
  await page.goto(`/characters/${characterId}`);
  await expect(waiting(page)).toHaveText('2 changes are unsent');
  expect(await sheetOf(api, characterId, 'hp')).toEqual({ hp });
  await button(page, 'Send').first().click();
  await expect.poll(() => sheetOf(api, characterId, 'hp')).toEqual({ hp: hp - 1 });

  await button(page, /Open.* menu/i).click();
  page.once('dialog', (dialog) => void dialog.dismiss());
  await button(page, 'Sign Out').click();
  expect(await storedText(page)).toContain('AdjustHp');
  page.once('dialog', (dialog) => void dialog.accept());
  await button(page, 'Sign Out').click();
  await expect(page).toHaveURL('/');
  expect(await storedText(page)).not.toMatch(/AdjustHp|Moonshine/);
});

test('signing out with no connection clears the device, and ends the sign-in later', async ({
  player: { api, page, characterId },
  site,
}) => {
  await site.process.stop();
  await page.goto(`/characters/${characterId}`);
  await damage(page);
  await button(page, /Open.* menu/i).click();
  page.once('dialog', (dialog) => void dialog.accept());
  await button(page, 'Sign Out').click();
  await expect(page.getByText('You are signed out')).toBeVisible();
  expect(await storedText(page)).not.toMatch(/AdjustHp|Moonshine/);

  await site.start();
  await page.goto('/dashboard');
  await expect(page).toHaveURL(/login/);
  expect(await api.ask('{ viewer { id } }')).toBeNull();
});

test('a new release takes the place of the kept one, with no blank page and no lost edit', async ({
  player: { api, page, characterId },
  site,
}, testInfo) => {
  const { hp } = await sheetOf(api, characterId, 'hp');
  const nextRelease = makeNextRelease(testInfo.outputPath('release'));
  const sheet = `/characters/${characterId}`;
  const shell = (tab: Page) => tab.locator('script[type=module]');
  await site.process.stop();
  await page.goto(sheet);
  await damage(page);
  await expect(waiting(page)).toBeVisible();

  await site.start(nextRelease);
  await expect
    .poll(() => sheetOf(api, characterId, 'hp'), { timeout: 30_000 })
    .toEqual({ hp: hp - 1 });
  // The old tab asks for a page that it never kept, and that the new release does not have.
  await page.getByRole('contentinfo').getByRole('link', { name: 'Privacy' }).click();
  await button(page, /Reload/).click();
  await expect(page.getByRole('heading', { name: 'What we store' })).toBeVisible();
  await expect(shell(page)).toHaveAttribute('src', /next-/);

  const isWorkerWaiting = () =>
    page.evaluate(async () => (await navigator.serviceWorker.ready).waiting !== null);
  await expect.poll(isWorkerWaiting, { timeout: 30_000 }).toBe(true);
  await site.process.stop();
  await leaveUntilWorkerIsReplaced(page);
  await page.goto(sheet);
  await expect(shell(page)).toHaveAttribute('src', /next-/);
  await expect(page.getByText(`HP ${hp - 1} of`).first()).toBeVisible();
  await site.start();
});
