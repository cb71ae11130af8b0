/** @jest-environment node */
import { within } from '@testing-library/dom';
import {
  createCharacter,
  createSession,
  takeSeat,
  type Player,
} from '../../../server/test/factories';
import { act, arrive, rosterOf } from '../../../server/test/hosting';
import { renderApp, type Page } from '../render-app';
import { newPlayer } from '../site';

const ADDRESS = '12 Hill Road, behind the butcher shop';

let host: Player;
beforeAll(async () => {
  host = await newPlayer();
});

async function seatedPlayer(id: string, name: string) {
  const player = await newPlayer();
  await takeSeat(player, id, await createCharacter(player, { name }));
  return player;
}

/** Opens a session's page, and waits until its socket has been heard from. */
async function openSession(id: string, player: Player) {
  const page = await renderApp(`/sessions/${id}`, { as: player });
  await page.screen.findByText('Live');
  return { ...page, roster: within(page.screen.getByRole('region', { name: 'Roster' })) };
}

/** Presses a dialog's button, and waits until the page behind it can be reached again. */
async function confirm({ screen, user }: Page, name: string) {
  const dialog = within(await screen.findByRole('dialog'));
  await user.click(dialog.getByRole('button', { name }));
  await screen.findByRole('main');
}

test('a player joins with the character they pick, and only then sees the address', async () => {
  const id = await createSession(host, { maxPlayers: 4, directions: ADDRESS });
  const player = await newPlayer();
  await createCharacter(player, { name: 'Moonshine' });
  await createCharacter(player, { name: 'Doctor Bird', className: 'Medic' });
  const page = await openSession(id, player);
  const { screen, user, roster } = page;
  expect(screen.queryByText('Address or link')).not.toBeInTheDocument();
  expect(screen.queryByText(ADDRESS)).not.toBeInTheDocument();

  await user.click(roster.getByRole('button', { name: 'Register' }));
  expect(await screen.findByLabelText('Moonshine')).toBeChecked();
  await user.click(screen.getByLabelText('Doctor Bird'));
  await confirm(page, 'Join Session');

  expect(await roster.findByText('1 of 4 seats')).toBeInTheDocument();
  expect(roster.getAllByRole('listitem')[0]).toHaveTextContent(/Doctor Bird.*Medic · level 1/);
  expect(screen.getByText('Address or link')).toBeInTheDocument();
  expect(screen.getByText(ADDRESS)).toBeInTheDocument();
  expect(await rosterOf(host, id)).toEqual([['Doctor Bird'], []]);
});

test("another person's join appears live, and a full session offers the waitlist", async () => {
  const id = await createSession(host, { maxPlayers: 2 });
  await seatedPlayer(id, 'Anansi');
  const player = await newPlayer();
  await createCharacter(player, { name: 'Moonshine' });
  const page = await openSession(id, player);
  const { screen, user, roster } = page;
  expect(roster.getByText('1 of 2 seats')).toBeInTheDocument();
  expect(roster.queryByText('Join Waitlist')).not.toBeInTheDocument();

  await seatedPlayer(id, 'Tacoma');
  await roster.findByText('2 of 2 seats');
  expect(roster.getAllByRole('listitem')[1]).toHaveTextContent('Tacoma');
  expect(roster.getByRole('button', { name: 'Session Full' })).toBeDisabled();

  await user.click(roster.getByRole('button', { name: 'Join Waitlist' }));
  await screen.findByLabelText('Moonshine');
  await confirm(page, 'Join Waitlist');

  expect(await roster.findByRole('list', { name: 'Waitlist' })).toHaveTextContent('1. Moonshine');
  expect(await rosterOf(host, id)).toEqual([['Anansi', 'Tacoma'], ['Moonshine']]);

  await act(host, 'removePlayer', { gameSessionId: id, playerId: player.id });
  expect(await screen.findByText('You are no longer waiting for a seat here.')).toBeVisible();
});

test('leaving frees the seat for someone else', async () => {
  const id = await createSession(host, { maxPlayers: 2 });
  await seatedPlayer(id, 'Anansi');
  const page = await openSession(id, await seatedPlayer(id, 'Moonshine'));
  const { user, roster } = page;

  await user.click(roster.getByRole('button', { name: 'Leave Session' }));
  expect(await rosterOf(host, id)).toEqual([['Anansi', 'Moonshine'], []]);
  await confirm(page, 'Leave Session');

  await roster.findByText('1 of 2 seats');
  expect(roster.getAllByRole('listitem')[1]).toHaveTextContent('Open seat');
  expect(roster.getByRole('button', { name: 'Register' })).toBeEnabled();
  await arrive(await newPlayer(), id, 'Tacoma');
  expect(await rosterOf(host, id)).toEqual([['Anansi', 'Tacoma'], []]);
});

test('a stranger is told that a private session does not exist', async () => {
  const title = 'Nine Night at the Mill';
  const id = await createSession(host, { title, isPublic: false, directions: ADDRESS });
  const { screen } = await renderApp(`/sessions/${id}`, { as: await newPlayer() });

  expect(await screen.findByText('Session not found')).toBeInTheDocument();
  expect(screen.getByRole('main')).not.toHaveTextContent(title);
  expect(screen.getByRole('main')).not.toHaveTextContent(ADDRESS);
});

test("the host has the host's controls, and a seated player has none of them", async () => {
  const id = await createSession(host);
  const player = await seatedPlayer(id, 'Moonshine');
  const controlsOn = ({ screen }: Page) => ({
    edit: screen.queryByText('Edit Session') !== null,
    delete: screen.queryByText('Delete Session') !== null,
    status: screen.queryByLabelText('Status') !== null,
    removePlayer: screen.queryByLabelText('Remove Moonshine') !== null,
    leave: screen.queryByText('Leave Session') !== null,
  });

  expect(controlsOn(await openSession(id, host))).toEqual({
    edit: true,
    delete: true,
    status: true,
    removePlayer: true,
    leave: false,
  });
  expect(controlsOn(await openSession(id, player))).toEqual({
    edit: false,
    delete: false,
    status: false,
    removePlayer: false,
    leave: true,
  });
});
