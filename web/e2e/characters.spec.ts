import {
  chooseAMystic,
  fill,
  finishAs,
  follow,
  press,
  see,
} from '../../cypress/journeys/common-steps';
import { createCharacter } from '../../server/test/factories';
import { expect, test } from './support/fixtures';
import { perform } from './support/perform';

test('each wizard step holds until it is complete, and the preview follows the choices', async ({
  newPerson,
}) => {
  const { page } = await newPerson();
  const preview = page.getByRole('region', { name: 'Sheet preview' });
  const option = (name: string) => page.getByLabel(name, { exact: true });
  await perform(
    page,
    { do: 'visit', path: '/characters/create' },
    press('Next'),
    see('Please select a character class'),
  );

  await option('Mystic').check();
  await expect(option('Dreamer')).toBeChecked();
  await option('Ward Maker').check();
  await expect(preview).toContainText('MAGIC +2');
  await preview.getByText('LUCK', { exact: true }).hover();
  await expect(page.getByRole('tooltip')).toBeVisible();

  await perform(page, press('Next'));
  await option('Salt Line').check();
  await perform(page, press('Next'), see('Please select two abilities'));
  await option('Scatter Rice').check();
  await expect(option('Last Breath')).toBeDisabled();

  await perform(page, press('Next'), press('Next'), see('Please select a character background'));
  await option('Supernatural').check();
  await expect(preview.getByRole('definition')).toHaveText(['2', '2', '4', '6/6', '3']);

  await perform(page, press('Next'), fill('Character Name', '  '));
  await page.keyboard.press('Tab');
  await perform(page, see('Please enter a character name'));
  await expect(page.getByRole('button', { name: 'Create Character' })).toBeDisabled();

  await perform(page, press('1. Class & Subclass'));
  await expect(page.getByRole('button', { name: '4. Finishing' })).toBeDisabled();
  await option('Athlete').check();
  await expect(preview).not.toContainText('Salt Line');
  await expect(preview).toContainText('7/7');
});

test('a refused character keeps its draft, and a saved one clears it', async ({ newPerson }) => {
  const { page } = await newPerson();
  await perform(
    page,
    { do: 'visit', path: '/characters/create' },
    ...chooseAMystic,
    ...finishAs('x'.repeat(81)),
    see('Error saving character: Use at most 80 characters.'),
    ...finishAs('Moonshine'),
    follow('New Character'),
    see('Your sheet appears here'),
  );
});

test('the dashboard switches between characters, minimizes, and deletes', async ({ newPerson }) => {
  const { page, api } = await newPerson();
  await createCharacter(api, { name: 'First' });
  await createCharacter(api, { name: '<b>Second</b>', className: 'Medic' });
  const shown = page.getByRole('heading', { level: 3 });

  await page.goto('/dashboard');
  await expect(shown).toHaveText('First');
  await perform(page, press('<b>Second</b>'), see('0 / 1,000 experience'), press('Minimize'));
  await expect(shown).toHaveText('<b>Second</b>');
  await expect(page.getByRole('progressbar')).toBeHidden();

  await perform(page, press('Expand'), press('Delete Character'), {
    do: 'confirm',
    name: 'Delete Character',
  });
  await expect(shown).toHaveText('First');
  await perform(
    page,
    press('Delete Character'),
    { do: 'confirm', name: 'Delete Character' },
    see('No character yet'),
  );
});
