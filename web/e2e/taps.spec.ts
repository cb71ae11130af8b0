import { createCharacter, createSession, signUp } from '../../server/test/factories';
import { seatedTable } from '../../server/test/play';
import { button, field } from './support/controls';
import { expect, test } from './support/fixtures';
import { holdRequests, loseAnswers, UNREACHABLE, watchMutations } from './support/network';

/** The first sending of a mutation, and the two that the page adds by itself. */
const ALL_ATTEMPTS = 3;

test('on a slow connection every tap counts, in order, or its control is disabled', async ({
  newPerson,
  site,
}) => {
  const { page, api } = await newPerson();
  const { gameSessionId } = await seatedTable(api, await signUp(site.url));
  const sent = watchMutations(page);
  await page.goto(`/sessions/${gameSessionId}/table`);
  await button(page, 'Add a Foe').click();
  await field(page, 'Name').fill('A shape');
  await button(page.getByRole('dialog'), 'Add').click();
  await button(page, 'Start Turns').click();
  await button(page.getByRole('dialog'), 'Start Session').click();
  await expect(page.getByRole('log')).toContainText('Round 1');
  await expect(button(page, 'End the Fight')).toBeEnabled();

  const before = sent.length;
  const release = await holdRequests(page);
  await button(page, 'Damage').click();
  // A double click passes one turn, and a click after it another.
  await button(page, 'Next Turn').dblclick();
  await button(page, 'Next Turn').click();
  await field(page, 'Message').fill('/r 1d8');
  await button(page, 'Send').click();
  for (const name of ['Duplicate', 'Send']) await expect(button(page, name)).toBeDisabled();
  await page.getByRole('tab', { name: 'Party' }).click();
  await button(page, 'Damage').click({ clickCount: 3 });
  release();

  await expect(page.getByRole('list', { name: 'Turn Order' })).toContainText(/HP 3\/6.*HP 5\/6/);
  await expect(page.getByRole('log')).toContainText(/Round 2.*1d8/);
  const taps = sent.slice(before);
  expect(taps.map(({ name }) => name)).toEqual([
    ...['AdjustFoeHp', 'NextTurn', 'NextTurn', 'MakeRoll'],
    ...['AdjustPartyHp', 'AdjustPartyHp', 'AdjustPartyHp'],
  ]);
  expect(new Set(taps.map(({ key }) => key)).size).toBe(taps.length);
  expect(sent.find(({ name }) => name === 'MarkTableRead')).toMatchObject({ key: undefined });
});

test('a tap whose answer is lost acts once, and the tap after it acts again', async ({
  newPerson,
}) => {
  const { page, api } = await newPerson();
  await page.goto(`/characters/${await createCharacter(api)}`);
  const [damage, heal] = [button(page, 'Damage'), button(page, 'Heal')];
  const expectSettledAt = async (hp: number) => {
    await expect(button(page, /Rest/)).toBeEnabled();
    await expect(page.getByText(UNREACHABLE)).toBeHidden();
    await page.reload();
    await expect(page.getByText(`HP ${hp} of 6`)).toBeVisible();
  };

  await loseAnswers(page, 'AdjustHp', 1);
  await damage.click();
  await expectSettledAt(5);

  await loseAnswers(page, 'AdjustHp', ALL_ATTEMPTS);
  await damage.click();
  await expect(page.getByText(UNREACHABLE)).toBeVisible();
  await damage.click({ clickCount: 2 });
  await expectSettledAt(3);

  // After something else has been done, the same tap is no longer a retry.
  await loseAnswers(page, 'AdjustHp', ALL_ATTEMPTS);
  await damage.click();
  await expect(page.getByText(UNREACHABLE)).toBeVisible();
  await heal.click();
  await expect(button(page, /Rest/)).toBeEnabled();
  await damage.click();
  await expectSettledAt(2);
});

test('a message that is posted again after a lost answer appears once', async ({ newPerson }) => {
  const { page, api } = await newPerson();
  await page.goto(`/sessions/${await createSession(api)}`);
  await loseAnswers(page, 'PostMessage', ALL_ATTEMPTS);
  await field(page, 'Message').fill('Bring salt.');
  await button(page, 'Post').click();
  await expect(page.getByText(UNREACHABLE)).toBeVisible();
  await button(page, 'Post').click();
  await expect(field(page, 'Message')).toHaveValue('');
  await expect(page.getByText('Your earlier try had been saved')).toBeVisible();

  await page.reload();
  await expect(page.getByText('Bring salt.')).toHaveCount(1);
});
