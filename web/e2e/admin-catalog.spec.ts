import fs from 'node:fs';
import type { Page } from '@playwright/test';
import { create, remove } from '../../server/test/admin-operations';
import { succeed } from '../../server/test/factories';
import { expect, test } from './support/admin-fixtures';
import { button, expectUsable, field } from './support/controls';
import { PHONE } from './support/page-checks';

test.use({ reducedMotion: 'reduce' });

const NONE_SELECTED = 'Select a class to view its details, or add a new one.';
const details = (page: Page) => page.getByRole('region', { name: 'Details' });

async function fillIn(within, values: Record<string, string>) {
  for (const [label, value] of Object.entries(values)) {
    const input = field(within, label).last();
    const isSelect = await input.evaluate((element) => element.tagName === 'SELECT');
    await (isSelect ? input.selectOption({ label: value }) : input.fill(value));
  }
}

async function addRow(page: Page, list: string, add: string, values: Record<string, string>) {
  await button(page, add).click();
  const rows = page.getByRole('group', { name: list, exact: true }).locator('> [role=group]');
  await fillIn(rows.last(), values);
}

async function openEditor(page: Page, path: string, name: RegExp) {
  await page.goto(`/admin/settings/${path}`);
  await button(page, name).click();
  await button(page, 'Edit').click();
}

test('on a phone, a new skill, background and class are in the wizard at once', async ({
  newAdmin,
}) => {
  const { page } = await newAdmin({ viewport: PHONE });
  await page.goto('/admin/settings/skills');
  await button(page, 'Add New').click();
  await fillIn(page, { Name: 'haggle', Stat: 'Soul' });
  await button(page, 'Create Skill').click();
  await expect(page.getByText('Skill created successfully')).toBeVisible();

  await page.goto('/admin/settings/backgrounds');
  await button(page, 'Add New').click();
  await fillIn(page, {
    Name: 'Market',
    'Soul Adjustment': '2',
    'First Skill (+1)': 'HAGGLE',
    'Second Skill (+1)': 'LUCK',
  });
  await button(page, 'Create Background').click();
  await expect(details(page)).toContainText('+2 Soul • +1 HAGGLE • +1 LUCK');

  await page.goto('/admin/settings/classes');
  await expect(page.getByText(NONE_SELECTED)).toBeVisible();
  await button(page, 'Add New').click();
  await expect(button(page, /^Mystic HP: 6 • DEF: 3/)).toBeDisabled();
  await button(page, 'Create Class').click();
  await expect(page.getByText('Class name is required')).toBeVisible();
  await fillIn(page, { Name: ' mystic' });
  await button(page, 'Create Class').click();
  await expect(page.getByText('A class with this name already exists')).toBeVisible();

  await fillIn(page, {
    Name: 'Higgler',
    'Base HP': '8',
    'Starting Money': '$250',
    'Class Skill (+1)': 'HAGGLE',
    'Experience Boosts': 'Win a bargain\n\nFeed a stranger',
  });
  await button(page, 'Create Class').click();
  await expect(page.getByText('Class created successfully')).toBeVisible();
  await expect(button(page, /^Higgler HP: 8 • DEF: 0 Incomplete/)).toBeEnabled();
  await expect(details(page)).toContainText('250 fc');

  await button(page, 'Edit').click();
  await addRow(page, 'Subclasses', 'Add Subclass', {
    Name: 'Wholesaler',
    'Skill Increase': '+1 hagle',
  });
  await button(page, 'Wholesaler').click();
  await addRow(page, 'Starting Items', 'Add Item', {
    Name: 'Hand cart',
    Cost: '40fc',
    'Damage Dice': 'd6',
  });
  await addRow(page, 'Level Progression', 'Add Level', { Title: 'Vendor', Level: '' });
  await addRow(page, 'Abilities', 'Add Ability', { Name: 'Trust', Effect: 'Pay later.' });
  await addRow(page, 'Abilities', 'Add Ability', {
    Name: 'Brawta',
    Effect: 'One more.',
    Action: 'Reaction',
  });
  await button(page, 'Move Brawta up').click();
  await button(page, 'Save Changes').click();
  await expect(page.getByText('There is no skill named HAGLE.')).toBeVisible();
  await expect(field(page, 'Skill Increase')).toBeFocused();
  await expectUsable(page);

  await fillIn(page, { 'Skill Increase': '+1 haggle' });
  await button(page, 'Save Changes').click();
  await expect(page.getByText('Class updated successfully')).toBeVisible();
  await expect(details(page)).toContainText(
    /Wholesaler.*Hand cart.*1d6.*Level 1: Vendor.*Brawta Reaction.*Trust Main Action/,
  );
  await expectUsable(page);

  await page.goto('/characters/create');
  for (const step of [['Higgler'], ['Brawta', 'Trust'], ['Market']]) {
    for (const choice of step) await field(page, choice).check();
    await button(page, /^Next/).click();
  }
  await page.getByRole('textbox').fill('Miss Tiny');
  await button(page, 'Create Character').click();
  await expect(page).toHaveURL(/dashboard/);
  await expect(page.getByRole('main')).toContainText(/Miss Tiny.*HAGGLE/);
});

test('cancelling restores a class, and deleting is confirmed or refused with the reason', async ({
  newAdmin,
}) => {
  const { page } = await newAdmin();
  await openEditor(page, 'classes', /^Student/);
  await field(page, 'Base HP').fill('9');
  page.once('dialog', (question) => void question.accept());
  await button(page, 'Cancel').click();
  await button(page, 'Edit').click();
  await expect(field(page, 'Base HP')).toHaveValue('5');
  await button(page, 'Cancel').click();
  await button(page, 'Add New').click();
  await button(page, 'Cancel').click();
  await expect(page.getByText(NONE_SELECTED)).toBeVisible();

  const dialog = page.getByRole('dialog');
  await button(page, /^Student/).click();
  await button(page, 'Delete').click();
  await expect(dialog).toContainText(
    'Are you sure you want to delete the Student class? This action cannot be undone.',
  );
  await button(dialog, 'Delete').click();
  await expect(details(page)).toHaveText(`Class deleted successfully${NONE_SELECTED}`);
  await expect(button(page, /^Student/)).toHaveCount(0);

  await page.getByRole('link', { name: 'Skills' }).click();
  await button(page, /^FAITH/).click();
  await button(page, 'Delete').click();
  await button(dialog, 'Delete').click();
  await expect(dialog).toContainText(
    'Failed to delete skill: Used by these classes: Prayer Warrior.',
  );
});

test('a conflict keeps what was typed and what the other admin saved', async ({ newAdmin }) => {
  const [{ page: ann }, { page: ben }] = [await newAdmin(), await newAdmin()];
  await openEditor(ann, 'classes', /^Athlete/);
  await field(ann, 'Base HP').fill('11');

  await ben.goto('/admin/settings/subclasses');
  await field(ben, 'Search').fill('athlete');
  await button(ben, /Athlete$/)
    .first()
    .click();
  await button(ben, 'Edit').click();
  await field(ben, 'Name').fill('Renamed by Ben');
  await button(ben, 'Save Changes').click();
  await expect(ben.getByText('Subclass updated successfully')).toBeVisible();

  await button(ann, 'Save Changes').click();
  await expect(ann.getByRole('alert')).toContainText('Someone else changed this');
  await expect(field(ann, 'Base HP')).toHaveValue('11');
  await button(ann, 'Save Changes').click();
  await expect(button(ann, /^Athlete HP: 11/)).toBeEnabled();
  await expect(details(ann)).toContainText('Renamed by Ben');
});

test('an item that is deleted under its editor can be saved anew', async ({ newAdmin }) => {
  const { page, api } = await newAdmin();
  const { id } = await succeed(api, create('Item'), { input: { name: 'Abeng' } }, 'record');
  await openEditor(page, 'items', /^Abeng/);
  await field(page, 'Description').fill('A horn.');
  await api.ask(remove('Item'), { id });
  await button(page, 'Save Changes').click();
  await expect(page.getByRole('alert')).toContainText('Someone else deleted this');
  await button(page, 'Create Item').click();
  await expect(details(page)).toContainText(/Item created successfully.*A horn\./);
});

test('a link, Back and a reload each warn of unsaved changes, and staying keeps them', async ({
  newAdmin,
}) => {
  const { page } = await newAdmin();
  const asked: string[] = [];
  let leaves = false;
  page.on('dialog', (dialog) => {
    asked.push(dialog.type());
    void (leaves ? dialog.accept() : dialog.dismiss());
  });
  await page.goto('/admin/dashboard');
  await page.getByRole('link', { name: 'Skills' }).click();
  await button(page, 'Add New').click();
  await field(page, 'Name').fill('Unsaved');

  await page.getByRole('link', { name: 'Items' }).click();
  await page.evaluate(() => history.back());
  await expect.poll(() => asked).toEqual(['confirm', 'confirm']);
  await expect(page).toHaveURL('/admin/settings/skills');
  await page.evaluate(() => location.reload());
  await expect.poll(() => asked.at(-1)).toBe('beforeunload');
  await expect(field(page, 'Name')).toHaveValue('Unsaved');

  leaves = true;
  await page.goBack();
  await expect(page.getByRole('heading', { name: 'Overview' })).toBeVisible();
  await page.getByRole('link', { name: 'Items' }).click();
  await expect(page).toHaveURL('/admin/settings/items');
  expect(asked).toHaveLength(4);
});

test('the catalog is exported, mended after a refusal, previewed and imported', async ({
  newAdmin,
}) => {
  const { page } = await newAdmin({ viewport: PHONE });
  await page.goto('/admin/settings/transfer');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: 'Download the catalog' }).click(),
  ]);
  const catalog = JSON.parse(fs.readFileSync(await download.path(), 'utf8'));
  const medic = catalog.classes.find(({ name }) => name === 'Medic');
  // Notepad can save with a byte order mark, in UTF-8 or UTF-16.
  const upload = (encoding: BufferEncoding = 'utf8') =>
    page.locator('input[type=file]').setInputFiles({
      name: 'catalog.json',
      mimeType: 'application/json',
      buffer: Buffer.from(
        `\uFEFF${JSON.stringify(catalog, null, 2).replaceAll('\n', '\r\n')}`,
        encoding,
      ),
    });

  await upload('utf16le');
  await expect(page.getByRole('alert')).toContainText('set the encoding to UTF-8');
  await upload();
  await expect(page.getByText('This file is the same as the present game data.')).toBeVisible();
  medic.baseHp = 'lots';
  await upload();
  await expect(page.getByRole('alert')).toContainText(
    'classes["Medic"].baseHp: Enter a whole number.',
  );
  medic.baseHp = 12;
  await upload();
  await expect(page.getByRole('main').getByRole('listitem')).toHaveText([
    /Class Medic.*Base HPBefore: 6After: 12/,
  ]);
  await expectUsable(page);
  await button(page, 'Make 1 change').click();
  await expect(page.getByText('The catalog has been imported.')).toBeVisible();

  await page.goto('/admin/settings/classes');
  await expect(button(page, /^Medic HP: 12/)).toBeVisible();
});

test('an ability is given mechanics, which are read back, kept through an edit and removed', async ({
  newAdmin,
}) => {
  const { page, api } = await newAdmin({ viewport: PHONE });
  const abilities = ['Wave', 'Hex'].map((name) => ({ name, effect: 'It stings.' }));
  await succeed(api, create('Class'), { input: { name: 'Hexer', abilities } }, 'record');
  const hex = page.getByRole('group', { name: 'Hex', exact: true });
  const effect = (number: number) => hex.getByRole('group', { name: `Effect ${number}` });
  const readBack = hex.locator('[aria-live]');
  const sentences =
    'One target. Contest MAGIC against FOCUS. On a success, for the target: −1d4 HP. ' +
    'For the actor: +2 on LUCK rolls, until the scene ends.';

  await openEditor(page, 'classes', /^Hexer/);
  await button(hex, 'Hex').click();
  await button(hex, 'Add Mechanics').click();
  await fillIn(hex, { Roll: 'Contest', 'Skill Rolled': 'MAGIC', Against: 'FOCUS' });
  await expect(readBack).toContainText('Target: A contest or an attack needs a target');
  await fillIn(hex, { Target: 'One target' });
  for (let count = 0; count < 3; count += 1) await button(hex, 'Add Effect').click();
  await expect(field(effect(3), 'What It Does')).toBeFocused();
  await fillIn(effect(2), { Amount: '-1d4+1', When: 'On a success' });
  await fillIn(effect(3), {
    'What It Does': 'Bonus or penalty',
    Amount: '+2',
    Lasts: 'Until the scene ends',
    'Only for Skill': 'LUCK',
  });
  await effect(3).getByRole('switch', { name: 'For the actor, not the target' }).check();
  await button(hex, 'Remove Effect 1').click();
  await expect(button(hex, 'Add Effect')).toBeFocused();
  await button(hex, 'Move Hex up').click();

  // A refusal opens the fields again, at the one that is wrong.
  await button(hex, 'Hide Fields').click();
  await button(page, 'Save Changes').click();
  await expect(field(effect(1), 'Amount')).toBeFocused();
  await expect(effect(1)).toContainText('A minus before a sum can be read in two ways.');
  await fillIn(effect(1), { Amount: '− 1d4' });
  await expect(readBack).toHaveText(sentences);
  await expectUsable(page);
  await button(page, 'Save Changes').click();
  await expect(details(page)).toContainText(`Mechanics: ${sentences}`);

  await button(page, 'Edit').click();
  await button(hex, 'Hex').click();
  await fillIn(hex, { Effect: 'It burns.' });
  await expect(readBack).toHaveText(sentences);
  await button(page, 'Save Changes').click();
  await expect(details(page)).toContainText(`It burns.Mechanics: ${sentences}`);

  await button(page, 'Edit').click();
  await button(hex, 'Hex').click();
  await button(hex, 'Edit Mechanics').click();
  await button(hex, 'Remove Mechanics').click();
  await expect(button(hex, 'Add Mechanics')).toBeFocused();
  await button(page, 'Save Changes').click();
  await expect(page.getByText('Class updated successfully')).toBeVisible();
  await expect(details(page)).not.toContainText('Mechanics');

  await page.goto('/admin/audit');
  await expect(page.getByRole('listitem').filter({ hasText: 'Hexer' }).first()).toContainText(
    'Abilities › Hex › Mechanics › Effects › 1 › WhenBefore: On a success',
  );
});
