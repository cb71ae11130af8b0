import type { Page } from '@playwright/test';
import {
  createCharacter,
  createSession,
  signUp,
  takeSeat,
  updateSession,
} from '../../server/test/factories';
import { act, invitationToken, sessionOf } from '../../server/test/hosting';
import { awardEach, sheetOf } from '../../server/test/play';
import { expect, test } from './support/admin-fixtures';
import { button, expectUsable, field } from './support/controls';
import { PHONE } from './support/page-checks';

test.use({ reducedMotion: 'reduce' });

/** Answers every question of the browser's with "stay", and collects them. */
function declineToLeave(page: Page) {
  const questions: string[] = [];
  page.on('dialog', (dialog) => {
    questions.push(dialog.message());
    void dialog.dismiss();
  });
  return questions;
}

test('behind a proxy that drops sockets, the table and the messages load and say so', async ({
  newPerson,
  site,
}) => {
  const { page, api } = await newPerson({ viewport: PHONE });
  const host = await signUp(site.url);
  const id = await createSession(host);
  await takeSeat(api, id);
  await page.routeWebSocket('**/graphql', (socket) => socket.close());

  await page.goto(`/sessions/${id}`);
  await act(host, 'postMessage', { gameSessionId: id, body: 'Bring salt' });
  await expect(page.getByRole('log')).toContainText('Bring salt');
  await expect(page.getByText('Not live')).toHaveCount(2);
  await page.goto(`/sessions/${id}/table`);
  await button(page, 'Talk').click();
  await field(page, 'Message').fill('/r 4W6kh3 sneak');
  await button(page, 'Send').click();
  await expect(page.getByText('sneak · 4d6kh3')).toBeVisible();
  await expect(page.getByText('Not live')).toBeVisible();
  await expectUsable(page);
});

test('forms and dialogs ask before dropping edits, and Terms keeps the sign-up form', async ({
  newPerson,
  newPage,
}) => {
  const { page } = await newPerson();
  const questions = declineToLeave(page);
  await page.goto('/profile');
  await button(page, 'Edit Profile').click();
  await field(page, 'Location').fill('Jakmèl');
  await button(page, 'Cancel').click();
  await page.getByRole('link', { name: 'Rules' }).first().click();
  await expect(field(page, 'Location')).toHaveValue('Jakmèl');
  expect(questions).toEqual([expect.stringContaining('Discard'), expect.stringContaining('Leave')]);

  const visitor = await newPage();
  await visitor.goto('/signup');
  await field(visitor, 'Email').fill('ann@example.com');
  const [terms] = await Promise.all([
    visitor.context().waitForEvent('page'),
    visitor.getByRole('main').getByRole('link', { name: /Terms/ }).click(),
  ]);
  await expect(terms).toHaveURL('/terms');
  await expect(field(visitor, 'Email')).toHaveValue('ann@example.com');
});

test('Back goes one step back in the wizard', async ({ newPerson }) => {
  const { page } = await newPerson();
  await page.goto('/characters/create');
  await page.getByRole('radio', { name: 'Mystic' }).check();
  await button(page, 'Next').click();
  await expect(page.getByRole('checkbox').first()).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('radio', { name: 'Mystic' })).toBeChecked();
  await page.goForward();
  await expect(page.getByRole('checkbox').first()).toBeVisible();
});

test('an invitation with a full stop works, and leads straight to choosing a character', async ({
  newPerson,
  site,
}) => {
  const { page, api } = await newPerson({ viewport: PHONE });
  await createCharacter(api);
  const host = await signUp(site.url);
  const id = await createSession(host, { isPublic: false });
  const link = `/invitation?token=${await invitationToken(host, id)}.`;
  await page.goto(link);
  await expect(page.getByText('Something drags a chain')).toBeVisible();
  await button(page, 'Accept Invitation').click();
  await page.getByRole('dialog').locator('[type=submit]').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.goto(link);
  await expect(page).toHaveURL(`/sessions/${id}`);
  await act(host, 'removePlayer', { gameSessionId: id, playerId: api.id });
  await expect(page.getByText('You were removed from this session.')).toBeVisible();
});

test('the bell gives new values and leads to a message, with the day first in Jamaica', async ({
  newPerson,
  site,
}) => {
  const { page, api } = await newPerson({
    viewport: PHONE,
    locale: 'en-JM',
    timezoneId: 'America/Jamaica',
  });
  const host = await signUp(site.url);
  const id = await createSession(host);
  await takeSeat(api, id);
  await updateSession(host, id, { localStart: '2099-07-02T19:00', location: 'Rum shop' });
  await act(host, 'postMessage', { gameSessionId: id, body: 'שלום, friends!' });
  await page.goto('/dashboard');
  await button(page, /^Notifications/).click();
  await expect(page.getByRole('dialog')).toContainText(/2 July 2099.*Location: Rum shop/);
  await page.getByRole('link', { name: /1 new message/ }).click();
  const message = page.getByText('שלום, friends!');
  await expect(message).toBeInViewport();
  await expect(message).toHaveCSS('direction', 'rtl');
});

test('a tall drawing in black ink is cropped from the top, stays visible, and shows on the dashboard', async ({
  newPerson,
}) => {
  const { page, api } = await newPerson({ viewport: PHONE });
  const id = await createCharacter(api);
  await page.goto(`/characters/${id}`);
  const drawing = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 400, height: 600 });
    canvas.getContext('2d')!.fillRect(100, 0, 200, 80);
    return canvas.toDataURL().split(',')[1]!;
  });
  await page.locator('input[accept^=image]').setInputFiles({
    name: 'ink.png',
    mimeType: 'image/png',
    buffer: Buffer.from(drawing, 'base64'),
  });
  await expect(page.getByTestId('cropper')).toBeVisible();
  await expectUsable(page);
  await button(page.getByRole('dialog'), 'Save').click();
  await expect(page.getByRole('dialog')).toBeHidden();

  await page.goto('/dashboard');
  const portrait = page.locator(
    `img[src="${(await sheetOf(api, id, 'portraitUrl')).portraitUrl}"]`,
  );
  const reds = await portrait.evaluate(async (image: HTMLImageElement) => {
    await image.decode();
    const context = new OffscreenCanvas(384, 384).getContext('2d')!;
    context.drawImage(image, 0, 0);
    return [40, 200].map((y) => context.getImageData(192, y, 1, 1).data[0]!);
  });
  expect(reds.map((red) => red > 128)).toEqual([false, true]);
});

test('a sheet stays right under page translation', async ({ newPerson, site }) => {
  const { page, api } = await newPerson();
  const characterId = await createCharacter(api);
  const [{ name, value }] = (await sheetOf(api, characterId, 'skills { name value }')).skills;
  const host = await signUp(site.url);
  const played = await createSession(host);
  await takeSeat(api, played, characterId);
  await awardEach(host, played, 1000);
  await page.goto(`/characters/${characterId}`);
  await expect(page.getByRole('main')).toContainText(`${name} +${value}`);
  await page.evaluate(() => {
    const walker = document.createTreeWalker(document.querySelector('main')!, NodeFilter.SHOW_TEXT);
    const texts: Node[] = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts)
      text.parentNode!.replaceChild(
        Object.assign(document.createElement('font'), { textContent: text.nodeValue }),
        text,
      );
  });
  await act(api, 'levelUp', { characterId, input: { fromLevel: 1, skill: name } });
  await expect(page.getByRole('main')).toContainText(`${name} +${value + 1}`);
});

test('an old browser with an unknown zone can host a game in Kingston', async ({ newPerson }) => {
  const { page, api } = await newPerson();
  await page.addInitScript(() => {
    Reflect.deleteProperty(Intl, 'Segmenter');
    const known = new Intl.DateTimeFormat().resolvedOptions();
    Intl.DateTimeFormat.prototype.resolvedOptions = () => ({ ...known, timeZone: 'Etc/Unknown' });
  });
  const id = await createSession(api, { timeZone: 'UTC' });
  await page.goto('/sessions/find');
  await expect(page.getByRole('article').first()).toBeVisible();
  await page.goto(`/sessions/${id}/edit`);
  await page.getByRole('combobox', { name: /time zone/i }).fill('Kingston');
  await page.getByRole('option', { name: 'America/Jamaica' }).click();
  await page.locator('form [type=submit]').click();
  await expect(page).toHaveURL(`/sessions/${id}`);
  expect(await sessionOf(api, id, 'timeZone')).toEqual({ timeZone: 'America/Jamaica' });
});

test('failures are named: a list, another address, a download and a language', async ({
  newAdmin,
  newPage,
}) => {
  const { page } = await newAdmin();
  const refusal = {
    status: 403,
    json: {
      errors: [
        { message: '', extensions: { code: 'FOREIGN_ORIGIN', publicUrl: 'https://club.example' } },
      ],
    },
  };
  await page.route('**/graphql', (route) =>
    route.request().postData()?.includes('ManagedGames')
      ? route.fulfill(refusal)
      : route.fallback(),
  );
  await page.goto('/admin/games');
  await expect(page.getByRole('alert')).toContainText('only answers at https://club.example');
  await expect(page.getByText('No game sessions found')).toBeHidden();

  const visitor = await newPage();
  await visitor.goto('/admin/export.csv');
  await expect(visitor.getByRole('alert')).toContainText('Log in, and then download');
  await visitor.context().setOffline(true);
  await field(visitor, 'Language').selectOption('de');
  await expect(visitor.getByText('That language could not be loaded')).toBeVisible();
  await expect(visitor.getByRole('heading', { level: 1 })).toHaveText('Nothing was downloaded');
});

test('cancelling in bulk counts only unfinished sessions, and an emptied last page goes back', async ({
  newAdmin,
}) => {
  const { page, api } = await newAdmin();
  await createSession(api, { title: 'Bulkmark', series: { frequency: 'WEEKLY', count: 26 } });
  await createSession(api, { title: 'Bulkmark', series: { frequency: 'WEEKLY', count: 24 } });
  await updateSession(api, await createSession(api, { title: 'Bulkmark' }), {
    status: 'CANCELLED',
  });
  await page.goto(
    `/admin/query?${new URLSearchParams({ subject: 'gameSessions', filter: '{"search":"bulkmark"}' })}`,
  );
  await button(page, 'Cancel sessions').click();
  await expect(page.getByRole('dialog')).toContainText('Cancel 50 sessions?');
  await button(page.getByRole('dialog'), 'Cancel').click();

  await button(page, 'Next').click();
  await expect(page.getByRole('row')).toHaveCount(2);
  await page.getByRole('row').last().getByRole('checkbox').check();
  await button(page, 'Delete sessions').click();
  await button(page.getByRole('dialog'), 'Delete sessions').click();
  await expect(page.getByRole('heading', { name: '50 matches' })).toBeVisible();
  await expect(page.getByRole('gridcell', { name: 'Bulkmark' }).first()).toBeVisible();
});
