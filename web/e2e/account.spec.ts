import type { Page } from '@playwright/test';
import { fill, follow, press, see } from '../../cypress/journeys/common-steps';
import {
  createSession,
  PASSWORD,
  signUp,
  takeSeat,
  uniqueEmail,
} from '../../server/test/factories';
import { SIGN_IN, VIEWER } from '../../server/test/operations';
import { ApiClient } from '../../server/test/api-client';
import { linkIn, Outbox } from '../../server/test/outbox';
import { expect, test } from './support/fixtures';
import { perform } from './support/perform';

const NEW_PASSWORD = 'a brand new password';

/** A 12-megapixel JPEG, red beside blue, marked as phones mark a photo that must be turned right. */
async function sidewaysPhoto(page: Page) {
  const base64 = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 4000, height: 3000 });
    const pen = canvas.getContext('2d')!;
    ['red', 'blue'].forEach((color, half) => {
      pen.fillStyle = color;
      pen.fillRect(half * 2000, 0, 2000, 3000);
    });
    return canvas.toDataURL('image/jpeg').split(',')[1]!;
  });
  const jpeg = Buffer.from(base64, 'base64');
  const exifTurnRight = Buffer.from(
    'ffe100224578696600004d4d002a00000008000101120003000000010006000000000000',
    'hex',
  );
  return Buffer.concat([
    jpeg.subarray(0, 2),
    exifTurnRight,
    jpeg.subarray(2),
    Buffer.alloc(5_000_000),
  ]);
}

test('a profile is edited, and a sideways phone photo becomes a small upright picture', async ({
  newPerson,
}) => {
  const { page } = await newPerson();
  await perform(
    page,
    { do: 'visit', path: '/profile' },
    see('No bio provided yet.'),
    see('Both Player & Game Master'),
    press('Edit Profile'),
  );
  await perform(
    page,
    fill('Display Name', ' '),
    press('Save Profile'),
    see('This field is required.'),
    fill('Display Name', 'élan'),
  );
  await perform(
    page,
    fill('Location', 'Mandeville, Jamaica'),
    { do: 'click', role: 'radio', name: 'Game Master Only' },
    press('Save Profile'),
  );
  await perform(
    page,
    see('Profile updated successfully!'),
    see('Mandeville, Jamaica'),
    see('Game Master Only'),
    see('Not specified'),
  );
  await expect(page.getByRole('main').getByText('É', { exact: true })).toBeVisible();

  const choose = (buffer: Buffer) =>
    page
      .locator('input[type=file]')
      .setInputFiles({ name: 'photo.jpg', mimeType: 'image/jpeg', buffer });
  await choose(Buffer.from('not a picture'));
  await perform(page, see('Choose a PNG, JPEG or WebP picture.'));
  await choose(await sidewaysPhoto(page));
  await expect(page.getByTestId('cropper')).toBeVisible();
  await page.getByRole('dialog').getByRole('button', { name: 'Save' }).click();

  const stored = await page
    .getByRole('img', { name: 'Your picture' })
    .evaluate(async (image: HTMLImageElement) => {
      await image.decode();
      const pen = new OffscreenCanvas(100, 100).getContext('2d')!;
      pen.drawImage(image, 0, 0, 100, 100);
      return {
        width: image.naturalWidth,
        isRedAtTopRight: pen.getImageData(90, 10, 1, 1).data[0]! > 200,
      };
    });
  expect(stored).toEqual({ width: 384, isRedAtTopRight: true });

  await perform(page, press('Remove Picture'));
  await expect(page.getByRole('img', { name: 'Your picture' })).toBeHidden();
});

test('theme and language apply at once, reach another device, and are there before the first paint', async ({
  newPerson,
  newPage,
}) => {
  const { page } = await newPerson();
  await page.goto('/settings');
  await page.getByLabel('Session Reminders').uncheck();
  await perform(page, press('Save Settings'), see('Settings updated successfully!'));
  await page.getByLabel('Dark Mode').uncheck();
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'light');
  const saved = page.waitForResponse(
    (response) => response.request().postData()?.includes('"de"') ?? false,
  );
  await page.getByRole('main').getByLabel('Language').selectOption('de');
  await expect(page.getByRole('link', { name: 'Regeln' }).first()).toBeVisible();
  await saved;

  const phone = await newPage();
  await phone.context().addCookies(await page.context().cookies());
  await phone.goto('/settings');
  await expect(phone.locator('html')).toHaveAttribute('lang', 'de');
  await expect(phone.locator('html')).toHaveAttribute('data-theme', 'light');
  await expect(phone.getByRole('switch').nth(3)).not.toBeChecked();

  await phone.route('**/assets/index-*', (route) => route.abort());
  await phone.reload();
  await expect(phone.locator('html')).toHaveCSS('background-color', 'rgb(246, 240, 225)');
});

test('a visitor has both switches, and a language is fetched only once it is chosen', async ({
  page,
}) => {
  const scripts: Promise<string>[] = [];
  page.on(
    'response',
    (response) => response.url().endsWith('.js') && scripts.push(response.text()),
  );
  await page.goto('/login', { waitUntil: 'networkidle' });
  expect((await Promise.all(scripts)).join()).not.toContain('Einstellungen');

  await perform(page, press('Switch to the light theme'), {
    do: 'select',
    label: 'Language',
    option: 'Deutsch',
  });
  await expect(page.locator('html')).toHaveAttribute('lang', 'de');
  expect((await Promise.all(scripts)).join()).toContain('Einstellungen');
  page.removeAllListeners('response');

  await page.reload();
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'light');
  await page.locator('input[name=email]').fill(uniqueEmail());
  await page.locator('input[name=password]').fill('not it');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('Passwort');
});

test('a forgotten password is reset through the mailed link, which then is dead', async ({
  page,
  site,
}) => {
  const { email } = await signUp(site.url);
  await perform(
    page,
    { do: 'visit', path: '/login' },
    follow('Forgot your password?'),
    see('Back to log in'),
    fill('Email', email),
    press('Send Reset Link'),
  );
  await expect(page.getByRole('alert')).toContainText(['Mail is off', 'Nothing was mailed']);

  const { href } = linkIn(await new Outbox(site.dataDir).waitFor(email, 'Reset'));
  const setPassword = [
    fill('New Password', NEW_PASSWORD),
    fill('Confirm Password', NEW_PASSWORD),
    press('Set Password'),
  ];
  await perform(page, { do: 'visit', path: href }, ...setPassword, {
    do: 'arrive',
    path: '/dashboard',
  });
  await perform(
    page,
    { do: 'visit', path: href },
    see('This link has expired or has already been used.'),
  );
});

test('the address is changed and verified, a device signed out, and the password changed', async ({
  newPerson,
  site,
}) => {
  const { page, api } = await newPerson();
  const phone = new ApiClient(site.url, {
    'user-agent': 'Mozilla/5.0 (Android 14; Mobile; rv:130.0) Gecko/130.0 Firefox/130.0',
  });
  await phone.ask(SIGN_IN, { input: { email: api.email, password: PASSWORD } });
  const email = uniqueEmail();
  const changeEmail = { do: 'confirm', name: 'Change Email' } as const;

  await perform(
    page,
    { do: 'visit', path: '/settings' },
    press('Change Email'),
    fill('New Email', email),
    fill('Current Password', 'not it'),
    changeEmail,
  );
  await perform(
    page,
    see('That is not your current password.'),
    fill('Current Password', PASSWORD),
    changeEmail,
    see(email),
    see('Not verified'),
  );
  await page.goto(linkIn(await new Outbox(site.dataDir).waitFor(email, 'Verify')).href);
  await perform(
    page,
    see('Thank you. Your email address is verified.'),
    { do: 'visit', path: '/settings' },
    see('Verified'),
  );

  await perform(page, press('Sign out Firefox on Android'));
  await expect(page.getByText('Firefox on Android')).toBeHidden();
  expect(await phone.ask(VIEWER)).toBeNull();

  await perform(
    page,
    press('Change Password'),
    fill('New Password', NEW_PASSWORD),
    fill('Confirm Password', NEW_PASSWORD),
    fill('Current Password', PASSWORD),
  );
  await perform(
    page,
    { do: 'confirm', name: 'Change Password' },
    see('Your password is changed, and your other devices are signed out.'),
    { do: 'reload' },
    see('This device'),
  );
});

test('data is downloaded, and deleting the account says what happens to hosted sessions', async ({
  newPerson,
  site,
}) => {
  const { page, api } = await newPerson();
  await takeSeat(await signUp(site.url), await createSession(api));
  await page.goto('/settings');
  const download = page.waitForEvent('download');
  await perform(page, follow('Download My Data'), press('Delete My Account'));
  expect((await download).suggestedFilename()).toBe('cotton-tree-my-data.json');

  await expect(page.getByRole('dialog')).toContainText(
    '1 unfinished session that you run is cancelled.',
  );
  await perform(
    page,
    fill('Current Password', PASSWORD),
    { do: 'confirm', name: 'Delete My Account' },
    see('Choose Your Path'),
  );
  expect(await api.ask(VIEWER)).toBeNull();
});
