/** @jest-environment node */
import { within } from '@testing-library/dom';
import { createCharacter } from '../../../server/test/factories';
import { renderApp, type Page } from '../render-app';
import { admin, newPlayer } from '../site';

const SUSPENDED = '{ queryUsers(filter: { isSuspended: true }) { nodes { email } } }';

async function suspendedEmails() {
  const { nodes } = await admin.ask(SUSPENDED);
  return nodes.map(({ email }: { email: string }) => email).sort();
}

async function playerWithCharacter(email: string) {
  await createCharacter(await newPlayer(email));
}

async function addFilter({ screen, user }: Page, column: string) {
  await user.selectOptions(await screen.findByLabelText('Add a filter'), column);
  return within(await screen.findByRole('group', { name: column }));
}

function emailsShown({ screen }: Page) {
  const cells = within(screen.getByLabelText('Results')).getAllByText(/@/);
  return cells.map((cell) => cell.textContent).sort();
}

test('an action reaches exactly the users who match every filter, once it is confirmed', async () => {
  const matching = ['ann@mill.example', 'ben@mill.example'];
  for (const email of [...matching, 'cy@quay.example']) await playerWithCharacter(email);
  await newPlayer('dee@mill.example');
  const page = await renderApp('/admin/query', { as: admin });
  const { screen, user, waitFor } = page;

  const email = await addFilter(page, 'Email');
  await user.click(email.getByLabelText('Contains'));
  await user.paste('@mill.example');
  const characters = await addFilter(page, 'Characters');
  await user.type(characters.getByLabelText('At least'), '1');
  await screen.findByText('2 matches');
  await waitFor(() => expect(emailsShown(page)).toEqual(matching));

  const actions = within(screen.getByLabelText('Bulk actions'));
  await user.click(actions.getByRole('button', { name: 'Suspend' }));
  const dialog = within(await screen.findByRole('dialog', { name: 'Suspend 2 users?' }));
  expect(await suspendedEmails()).toEqual([]);

  await user.click(dialog.getByRole('button', { name: 'Suspend' }));
  expect(await screen.findByText('Done. Changed: 2 of 2.')).toBeInTheDocument();
  expect(await suspendedEmails()).toEqual(matching);
});

test('a date that cannot be read offers nothing to act on, until it is cleared', async () => {
  const page = await renderApp('/admin/query', { as: admin });
  const { screen, user } = page;
  const until = (await addFilter(page, 'Created')).getByLabelText('Until');
  await screen.findByLabelText('Bulk actions');

  // This is what a date field holds after someone types 31 for the year.
  await user.type(until, '0031-04-30');
  expect(until).toBeInvalid();
  expect(screen.queryByLabelText('Bulk actions')).not.toBeInTheDocument();
  expect(screen.queryByLabelText('Results')).not.toBeInTheDocument();
  expect(screen.getByText('A filter cannot be applied')).toBeInTheDocument();

  await user.clear(until);
  const actions = within(await screen.findByLabelText('Bulk actions'));
  expect(actions.getByRole('button', { name: 'Suspend' })).toBeEnabled();
});
