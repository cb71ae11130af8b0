/** @jest-environment node */
import { within } from '@testing-library/dom';
import { renderApp, type Page } from '../render-app';
import { newPlayer } from '../site';

const MY_CHARACTERS = `{ viewer { characters { nodes {
  name className subclassName backgroundName level hp maxHp defence
  stats { mind body soul } skills { name value } abilities { name }
} } } }`;

async function openWizard() {
  const player = await newPlayer();
  const page = await renderApp('/characters/create', { as: player });
  await page.screen.findByText('Choose a class');
  const storedCharacters = async () => (await player.ask(MY_CHARACTERS)).characters.nodes;
  return { page, storedCharacters };
}

async function choose({ screen, user }: Page, ...names: string[]) {
  for (const name of names) await user.click(screen.getByLabelText(name));
}

function press({ screen, user }: Page, name: string) {
  return user.click(screen.getByRole('button', { name }));
}

function currentStep({ screen }: Page) {
  return screen.getByRole('button', { current: 'step' });
}

test('the choices of all four steps become a stored character, with the numbers previewed', async () => {
  const { page, storedCharacters } = await openWizard();
  const { screen, user } = page;

  await choose(page, 'Mystic', 'Ward Maker');
  await press(page, 'Next');
  await choose(page, 'Salt Line', 'Last Breath');
  await press(page, 'Next');
  await choose(page, 'Supernatural');
  await press(page, 'Next');
  await user.type(screen.getByLabelText('Character Name'), 'Zoë');

  const preview = within(screen.getByRole('region', { name: 'Sheet preview' }));
  const numbers = preview.getAllByRole('definition').map((tile) => tile.textContent);
  expect(numbers).toEqual(['2', '2', '4', '6/6', '3']);
  expect(await storedCharacters()).toEqual([]);

  await press(page, 'Create Character');
  await screen.findByText('My Character');
  expect(await screen.findByRole('heading', { name: 'Zoë' })).toBeInTheDocument();
  expect(page.location.pathname).toBe('/dashboard');
  expect(await storedCharacters()).toEqual([
    {
      name: 'Zoë',
      className: 'Mystic',
      subclassName: 'Ward Maker',
      backgroundName: 'Supernatural',
      abilities: [{ name: 'Salt Line' }, { name: 'Last Breath' }],
      level: 1,
      stats: { mind: 2, body: 2, soul: 4 },
      hp: 6,
      maxHp: 6,
      defence: 3,
      skills: [
        { name: 'MAGIC', value: 3 },
        { name: 'FAITH', value: 1 },
      ],
    },
  ]);
});

test('no step can be left until it is complete', async () => {
  const { page, storedCharacters } = await openWizard();
  const { screen, user } = page;

  async function expectHeld(step: string, reason: string) {
    await press(page, 'Next');
    expect(currentStep(page)).toHaveTextContent(step);
    expect(screen.getByRole('alert')).toHaveTextContent(reason);
  }

  await expectHeld('Class & Subclass', 'Please select a character class');
  await choose(page, 'Mystic');
  await press(page, 'Next');

  await choose(page, 'Salt Line');
  await expectHeld('Abilities', 'Please select two abilities');
  await choose(page, 'Scatter Rice');
  expect(screen.getByLabelText('Last Breath')).toBeDisabled();
  await press(page, 'Next');

  await expectHeld('Background', 'Please select a character background');
  await choose(page, 'Supernatural');
  await press(page, 'Next');

  await user.type(screen.getByLabelText('Character Name'), ' {Enter}{Tab}');
  expect(screen.getByText('Please enter a character name')).toBeInTheDocument();
  expect(screen.getByRole('button', { name: 'Create Character' })).toBeDisabled();
  expect(await storedCharacters()).toEqual([]);
});

test('going back keeps the choices of earlier and later steps', async () => {
  const { page } = await openWizard();
  const chosen = (role: 'radio' | 'checkbox') =>
    page.screen.getAllByRole(role, { checked: true }).map((input) => input.ariaLabel);

  await choose(page, 'Mystic', 'Ward Maker');
  await press(page, 'Next');
  await choose(page, 'Salt Line', 'Last Breath');
  await press(page, 'Next');
  await choose(page, 'Supernatural');

  await press(page, 'Back');
  expect(chosen('checkbox')).toEqual(['Salt Line', 'Last Breath']);
  await press(page, 'Back');
  expect(chosen('radio')).toEqual(['Mystic', 'Ward Maker']);

  await press(page, 'Next');
  await press(page, 'Next');
  expect(chosen('radio')).toEqual(['Supernatural']);
});
