import type { Locator, Page, WebSocketRoute } from '@playwright/test';
import { createCharacter, createSession, signUp, takeSeat } from '../../server/test/factories';
import { addFoe, CALF, startFight, tableOf } from '../../server/test/fight';
import { act } from '../../server/test/hosting';
import { openTable } from '../../server/test/open-table';
import { button, expectUsable, field } from './support/controls';
import { expect, test, type Person } from './support/fixtures';
import { loseAnswers } from './support/network';
import { PHONE, watchForProblems } from './support/page-checks';
import { zoneFaults } from './support/scene-checks';

test.use({ reducedMotion: 'reduce' });

const LAPTOP = { width: 1280, height: 720 };
const dialog = (page: Page) => page.getByRole('dialog');
const inSight = (page: Page, text: string | RegExp) =>
  page.getByText(text).filter({ visible: true }).first();

/** Does a job with exactly these taps, so that a longer way fails here. */
async function tap(...controls: Locator[]) {
  for (const control of controls) await control.click();
}

async function openTables(id: string, ...people: Person[]) {
  for (const { page } of people) {
    await page.goto(`/sessions/${id}/table`);
    await expect(page.getByText('Live', { exact: true })).toBeVisible();
  }
}

for (const [device, viewport] of Object.entries({ phone: PHONE, laptop: LAPTOP })) {
  test(`on a ${device}, each job of a fight takes only its taps`, async ({ newPerson, site }) => {
    const [host, player] = [await newPerson({ viewport }), await newPerson({ viewport })];
    const [master, page] = [host.page, player.page];
    const problems = [watchForProblems(master, site.url), watchForProblems(page, site.url)];
    const { gameSessionId, heroId, foeId } = await startFight(host.api, player.api);
    const friend = await signUp(site.url);
    await takeSeat(friend, gameSessionId, await createCharacter(friend, { name: 'Treble' }));
    const asHost = (mutation: string, args = {}) =>
      act(host.api, mutation, { gameSessionId, ...args });
    await asHost('updateScene', {
      input: { title: 'The market', zones: [{ name: 'Doors' }, { name: 'Scale' }] },
    });
    await asHost('give', { input: { turnId: heroId, itemName: 'Field Dressings' } });
    await asHost('nextTurn');
    await openTables(gameSessionId, host, player);
    await expect(page.getByText('Your turn')).toBeVisible();

    await tap(button(page, /^Lignum Vitae Staff/), button(dialog(page), /^The Calf/));
    await expect(dialog(page)).toContainText(/\d+% to hit The Calf, for 1d6/);
    await expectUsable(page);
    await tap(button(dialog(page), 'Roll'));
    await expect(inSight(master, /Moonshine (hits|misses) The Calf/)).toBeVisible();
    if (await inSight(master, /Moonshine hits/).isVisible()) await tap(button(master, 'Apply'));

    await tap(
      button(page, /^Field Dressings/),
      button(dialog(page), /^Treble/),
      button(dialog(page), 'Roll'),
    );
    await expect(inSight(master, /Moonshine heals Treble/)).toBeVisible();
    await tap(button(master, 'Apply'));
    await expect(button(master, 'Apply')).toBeHidden();
    await tap(button(page, /^Pouch of Coarse Salt/), button(dialog(page), 'Use'));
    await expect(button(page, /^Pouch of Coarse Salt/)).toContainText('2 left');
    await tap(button(master, 'Apply'));
    await expect(inSight(page, /under “Pouch of Coarse Salt”, until/)).toBeVisible();
    await tap(button(page, 'End Turn'));
    await expect(page.getByText('Your turn')).toBeHidden();

    await tap(
      button(master, /^Charge/),
      button(dialog(master), /^Moonshine/),
      button(dialog(master), 'Roll'),
    );
    await expect(button(master, 'Apply')).toBeVisible();
    await expectUsable(master);
    await tap(button(master, 'Apply'));
    await expect(inSight(page, /^HP [0-5]\/6/)).toBeVisible();

    await asHost('requestCheck', { input: { turnIds: [heroId], skill: 'LUCK' } });
    await tap(button(page, 'Roll LUCK'));
    await expect(inSight(page, 'Moonshine · LUCK')).toBeVisible();

    if (viewport === PHONE) await button(page, 'Scene').click();
    await tap(button(page, /^Moonshine/), button(page, 'Move Moonshine to Scale'));
    await expect(page.getByRole('group', { name: 'Scale' })).toContainText('Moonshine');
    await expectUsable(page);

    await asHost('adjustFoeHp', { turnId: foeId, by: -99 });
    await expect(page.getByRole('list', { name: 'Turn Order' })).toContainText('The CalfDown');
    for (const each of [master, page]) {
      expect(await each.evaluate(() => document.documentElement.scrollHeight)).toBe(
        viewport.height,
      );
    }
    expect(problems.flat()).toEqual([]);
  });

  test(`on a ${device}, zones are placed and a foe gets a picture`, async ({ newPerson }) => {
    const [host, player] = [await newPerson({ viewport }), await newPerson()];
    const { page } = host;
    const { gameSessionId } = await startFight(host.api, player.api);
    const asHost = (mutation: string, args = {}) =>
      act(host.api, mutation, { gameSessionId, ...args });
    const names = ['Doors', 'The public scale', 'Stairs', 'Office', 'Roof', 'Loft'];
    await asHost('updateScene', { input: { zones: names.map((name) => ({ name })) } });
    await openTables(gameSessionId, host, player);

    const picture = { name: 'calf.png', mimeType: 'image/png', buffer: await page.screenshot() };
    await page
      .getByRole('group', { name: 'The Calf' })
      .locator('input[type=file]')
      .setInputFiles(picture);
    await tap(button(dialog(page), 'Save'));
    const faces = player.page.locator('img[src^="/pictures/"]');
    await expect(faces).toHaveCount(2);
    await expect(faces.last()).toHaveJSProperty('naturalWidth', 384);

    await tap(page.getByRole('tab', { name: 'Setting' }), button(page, 'Place the Zones'));
    await tap(button(page, 'Top middle: Loft'), button(page, 'Middle: free'));
    await button(page, 'Bottom left: Doors').press('Enter');
    await button(page, 'Top right: Roof').press('Space');
    await expectUsable(page);
    await tap(button(dialog(page), 'Save'));
    const zone = (name: string) => player.page.getByRole('group', { name });
    await expect(zone('Loft')).toHaveAccessibleDescription('Near: Office, The public scale');
    await expect(zone('Doors')).toHaveAccessibleDescription('Near: Office');

    const { scene } = await tableOf<{ scene: { zones: { id: string }[] } }>(
      host.api,
      gameSessionId,
      'scene { zones { id } }',
    );
    for (let count = 0; count < 18; count += 1) {
      const turnId = await addFoe(host.api, gameSessionId, { ...CALF, name: `Gunman ${count}` });
      await asHost('moveToken', { turnId, zoneId: scene.zones[count % 4]?.id });
    }
    if (viewport === PHONE) await button(page, 'Scene').click();
    await expect(page.getByRole('group', { name: 'The public scale' })).toContainText('Gunman 17');
    expect(await zoneFaults(page)).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(viewport.height);
    await expectUsable(page);
  });
}

for (const [device, viewport] of Object.entries({ phone: PHONE, laptop: LAPTOP })) {
  test(`on a ${device}, an ability takes three taps, and a reaction changes a hit`, async ({
    newPerson,
    site,
  }) => {
    const [host, player] = [await newPerson({ viewport }), await newPerson({ viewport })];
    const [master, page] = [host.page, player.page];
    const problems = [watchForProblems(master, site.url), watchForProblems(page, site.url)];
    const table = await openTable(host.api);
    const hero = await table.seat(player.api, 'Professional', 'Please Hold', 'Fully Insured');
    await openTables(table.id, host, player);

    await tap(button(page, /^Please Hold/), button(dialog(page), /^Calf/));
    await expect(dialog(page)).toContainText(/Chance of success: \d+%/);
    await expect(dialog(page)).toContainText('Contest FOCUS against FOCUS');
    await expectUsable(page);
    await tap(button(dialog(page), 'Roll'));
    await expect(button(page, /^Please Hold/)).toContainText('0 left');
    await expect(inSight(master, /Professional (beats|does not beat) Calf/)).toBeVisible();
    await tap(button(master, 'Dismiss'));
    await expect(button(page, /^Please Hold/)).toContainText('1 left');

    const { id: entryId } = await table.charge(hero, 4);
    await act(host.api, 'applyOutcome', { entryId });
    await expect(inSight(page, /^HP 2\/6/)).toBeVisible();
    await tap(button(page, /^Fully Insured/), button(dialog(page), 'Use'), button(master, 'Apply'));
    await expect(inSight(page, /^HP 6\/6/)).toBeVisible();

    await tap(
      button(page, 'Condition for Professional'),
      page.getByRole('menuitem', { name: /^Poisoned/ }),
    );
    await tap(button(page, /^Steel-Tipped Umbrella/), button(dialog(page), /^Calf/));
    await expect(dialog(page)).toContainText(/−1.poisoned/);
    await tap(button(dialog(page), 'Cancel'), button(page, 'End “poisoned”'));
    await expect(page.getByRole('group', { name: 'Effects on Professional' })).toBeHidden();

    await tap(button(page, /^Please Hold/), button(dialog(page), 'Someone else'));
    await tap(button(dialog(page), 'Roll'));
    await expect(button(page, /^Please Hold/)).toContainText('0 left');
    await tap(button(master, 'New Scene'), button(dialog(master), 'Begin It'));
    await expect(button(page, /^Please Hold/)).toContainText('1 left');
    await expect(button(page, /^Fully Insured/)).toContainText('0 left');
    expect(problems.flat()).toEqual([]);
  });
}

test('on a small phone, a waiting outcome shows from its first line, with its buttons', async ({
  newPerson,
}) => {
  const [host, player] = [await newPerson({ viewport: PHONE }), await newPerson()];
  const { gameSessionId, heroId, foeId, staffId } = await startFight(host.api, player.api);
  const input = {
    actorId: heroId,
    actionId: staffId,
    targetIds: [foeId],
    faces: [8, 4],
    modifier: 1,
  };
  await act(player.api, 'act', { gameSessionId, input });
  await openTables(gameSessionId, host);
  await act(player.api, 'postMessage', { gameSessionId, body: 'Did that hurt it?' });

  const notices = host.page.getByRole('log', { name: 'Latest news' });
  await expect(notices).toContainText('Did that hurt it?');
  const closers = await button(notices, 'Close').all();
  for (const part of [notices.getByText(/^Moonshine hits/), button(notices, 'Apply'), ...closers])
    await expect(part).toBeInViewport({ ratio: 1 });
});

test('speech, a whisper and a picture reach the right screens, and the board too', async ({
  newPerson,
}) => {
  const [host, player, other] = [await newPerson(), await newPerson(), await newPerson()];
  const { gameSessionId } = await startFight(host.api, player.api);
  await takeSeat(other.api, gameSessionId, await createCharacter(other.api, { name: 'Treble' }));
  await openTables(gameSessionId, host, player, other);
  const { page } = player;

  await field(page, 'Message').fill('/w Treble a secret');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('would be said aloud');
  await field(page, 'To').selectOption('Journey Master');
  await expect(page.getByRole('alert')).toBeHidden();
  await field(page, 'Message').fill('/r 2d6');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('cannot be whispered');
  await field(page, 'Message').fill('I pocket the weight.');
  await page.keyboard.press('Enter');
  await expect(host.page.getByRole('log')).toContainText('I pocket the weight.');

  await field(page, 'To').selectOption('Everyone');
  await field(page, 'As').selectOption('Moonshine');
  const picture = { name: 'map.png', mimeType: 'image/png', buffer: await page.screenshot() };
  await page.locator('input[type=file]').setInputFiles(picture);
  await expect(page.getByAltText('The picture to send')).toBeVisible();
  await button(page, 'Send').click();
  const shown = other.page.getByAltText('A picture from Moonshine');
  await expect
    .poll(() => shown.evaluate((image: HTMLImageElement) => image.naturalWidth))
    .toBe(1280);
  await expect(other.page.getByRole('log').getByRole('article')).toHaveCount(1);

  await host.page.goto(`/sessions/${gameSessionId}`);
  await expect(host.page.getByRole('log')).toContainText(
    /whispers to.*I pocket the weight\..*as Moonshine/,
  );
});

test('a reload and a restart in mid-fight lose nothing and repeat nothing', async ({
  newPerson,
  site,
}) => {
  const [host, player] = [await newPerson(), await newPerson()];
  const { page } = host;
  const { gameSessionId, heroId, foeId, staffId } = await startFight(host.api, player.api);
  const input = {
    actorId: heroId,
    actionId: staffId,
    targetIds: [foeId],
    faces: [8, 4],
    modifier: 1,
  };
  await openTables(gameSessionId, host);
  await act(player.api, 'act', { gameSessionId, input });
  await page.reload();
  await button(page, 'Apply').click();
  await expect(page.getByText('HP 11/15 · Defence 0')).toBeVisible();

  await field(page, 'Message').fill('Half a thought');
  await site.process.stop('SIGKILL');
  await expect(page.getByText('Reconnecting...')).toBeVisible();
  await site.start();
  await expect(page.getByText('Live', { exact: true })).toBeVisible({ timeout: 60_000 });
  await button(page, 'Undo').click();
  await expect(page.getByText('HP 15/15 · Defence 0')).toBeVisible();
  await expect(page.getByRole('log').getByRole('article')).toHaveCount(1);
  await expect(field(page, 'Message')).toHaveValue('Half a thought');
});

test('a cut connection in mid-fight loses nothing and repeats nothing', async ({ newPerson }) => {
  const [host, player] = [await newPerson(), await newPerson()];
  const { page } = player;
  const table = await openTable(host.api);
  const hero = await table.seat(player.api, 'Mystic');
  let isCut = false;
  const sockets: WebSocketRoute[] = [];
  await page.routeWebSocket('**/graphql', async (socket) => {
    if (isCut) return socket.close({ code: 1001 });
    socket.connectToServer();
    sockets.push(socket);
  });
  await openTables(table.id, player);

  isCut = true;
  await page.context().setOffline(true);
  for (const socket of sockets) await socket.close({ code: 1001 });
  await expect(page.getByText('Live', { exact: true })).toBeHidden();
  await act(host.api, 'applyOutcome', { entryId: (await table.charge(hero, 2)).id });
  await table.asHost('postMessage', { body: 'Are you there?' });
  isCut = false;
  await page.context().setOffline(false);
  await expect(page.getByText('Live', { exact: true })).toBeVisible({ timeout: 60_000 });
  await expect(inSight(page, /^HP 4\/6/)).toBeVisible();

  await loseAnswers(page, 'Act', 1);
  await tap(button(page, /^Pouch of Coarse Salt/), button(dialog(page), 'Use'));
  await expect(dialog(page)).toBeHidden();
  await expect(button(page, /^Pouch of Coarse Salt/)).toContainText('2 left');
  await expect(page.getByRole('log').getByRole('article')).toContainText([
    /Calf hits Mystic/,
    /Are you there\?/,
    /Pouch of Coarse Salt/,
  ]);
  await expect(page.getByRole('log').getByRole('article')).toHaveCount(3);
});

test('waiting outcomes are counted and warned of, and the keyboard keeps its place', async ({
  newPerson,
}) => {
  const [host, player] = [await newPerson({ viewport: LAPTOP }), await newPerson()];
  const { page } = host;
  const table = await openTable(host.api);
  const hero = await table.seat(player.api, 'Mystic');
  for (const damage of [1, 2]) await table.charge(hero, damage);
  await openTables(table.id, host);

  await tap(button(page, 'End the Fight'));
  await expect(dialog(page)).toContainText('Outcomes are still waiting');
  await tap(button(dialog(page), 'Cancel'), button(page, 'Complete Session'));
  await expect(dialog(page)).toContainText('2 outcomes at the table have not been applied');
  await tap(button(dialog(page), 'Cancel'), button(page, '2 waiting'));
  await tap(button(dialog(page), 'Apply').first());
  await expect(dialog(page)).toContainText('1 waiting');
  await page.keyboard.press('Escape');

  await button(page.getByRole('log'), 'Apply').press('Enter');
  await expect(button(page, 'Undo').last()).toBeFocused();
  await expect(button(page, /waiting$/)).toBeHidden();
});

test('a player who runs another game still has only their own sheet at this table', async ({
  newPerson,
  site,
}) => {
  const [player, other] = [await newPerson(), await signUp(site.url)];
  const table = await openTable(await signUp(site.url));
  const { characterId } = await table.seat(other, 'Artiste');
  await table.seat(player.api, 'Mystic');
  await takeSeat(other, await createSession(player.api), characterId);
  await openTables(table.id, player);
  await tap(button(player.page, 'Sheet'));
  const sheet = player.page.getByRole('region', { name: 'Sheet' });
  await expect(sheet).toContainText('Lignum Vitae Staff');
  await expect(sheet).not.toContainText('Artiste');
});
