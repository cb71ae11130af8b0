import type { Page } from '@playwright/test';
import {
  chooseAMystic,
  fill,
  finishAs,
  follow,
  PASSWORD,
  press,
  see,
} from '../../cypress/journeys/common-steps';
import {
  createCharacter,
  createSession,
  signUp,
  takeSeat,
  updateSession,
} from '../../server/test/factories';
import { DELETE_SESSION, REMOVE_PLAYER } from '../../server/test/operations';
import { expect, test } from './support/fixtures';
import { perform } from './support/perform';

const roster = (page: Page) => page.getByRole('region', { name: 'Roster' });
const seatOf = (page: Page, name: string) =>
  roster(page).getByRole('listitem').filter({ hasText: name });

async function watch(page: Page, id: string) {
  await perform(page, { do: 'visit', path: `/sessions/${id}` }, see('Live'));
}

test('two people sign up, one hosts, the other joins, and the roster changes live', async ({
  newPage,
  site,
}) => {
  const [host, player] = [await newPage(), await newPage()];
  for (const [page, email] of [
    [host, 'keeper@example.com'],
    [player, 'moon@example.com'],
  ] as const) {
    await perform(
      page,
      { do: 'visit', path: '/signup' },
      fill('Email', email),
      fill('Password', PASSWORD),
      fill('Confirm Password', PASSWORD),
      press('Sign up'),
    );
  }

  await host.getByRole('tab', { name: 'Game Sessions' }).click();
  await perform(
    host,
    follow('Create Game Session'),
    press('Change name'),
    fill('Display Name', 'Lantern Keeper'),
    { do: 'confirm', name: 'Save Name' },
    fill('Title', 'The main job'),
    fill('Description', 'Bring salt.'),
    fill('Date', '2090-03-14'),
    fill('Time', '19:00'),
    press('Create Session'),
    follow('The main job'),
    see('Live'),
    see('Tuesday, March 14, 2090 at 07:00 PM'),
  );
  let hostLoads = 0;
  host.on('load', () => (hostLoads += 1));

  await perform(player, follow('Create Character'), ...chooseAMystic, ...finishAs('Moonshine'));
  await player.getByRole('tab', { name: 'Game Sessions' }).click();
  await perform(player, follow('The main job'), see('Lantern Keeper'), press('Register'));
  await expect(player.getByRole('dialog')).toContainText('Other players will see you as “moon”.');
  await perform(player, { do: 'confirm', name: 'Join Session' });
  await expect(seatOf(host, 'Moonshine')).toContainText('Mystic · level 1 · HP 6/6');
  await expect(
    host.getByRole('status').filter({ hasText: 'Moonshine joined the table.' }),
  ).toBeAttached();

  await perform(player, press('Leave Session'), { do: 'confirm', name: 'Leave Session' });
  await perform(host, see('0 of 5 seats'));

  await perform(player, press('Register'));
  await expect(player.getByRole('dialog')).not.toContainText('will see you as');
  await perform(player, { do: 'confirm', name: 'Join Session' });
  await perform(host, press('Remove Moonshine'), { do: 'confirm', name: 'Remove Player' });
  await perform(player, see('You were removed from this session.'), see('0 of 5 seats'));

  await perform(
    player,
    press('Register'),
    { do: 'confirm', name: 'Join Session' },
    see('1 of 5 seats'),
  );
  await site.process.stop();
  await perform(host, see('Reconnecting...'));
  await site.start();
  await perform(host, see('Live'), see('1 of 5 seats'));
  await perform(player, { do: 'reload' }, see('Playing as Moonshine'));
  expect(hostLoads).toBe(0);
});

test('a roster catches up on what it missed while the server was killed', async ({
  newPerson,
  site,
}) => {
  const { page, api } = await newPerson();
  const id = await createSession(api);
  // Stands in for a slow reconnection, so that the join surely happens while the page is away.
  let isCutOff = false;
  await page.routeWebSocket('**/graphql', (socket) =>
    isCutOff ? socket.close({ code: 1001 }) : socket.connectToServer(),
  );
  await watch(page, id);

  isCutOff = true;
  await site.process.stop('SIGKILL');
  await perform(page, see('Reconnecting...'));
  await site.start();
  await takeSeat(await signUp(site.url), id);
  await perform(page, see('0 of 5 seats'));

  isCutOff = false;
  await perform(page, see('Live'), see('1 of 5 seats'));
});

test('a connection that silently dies is noticed and replaced', async ({ newPerson, site }) => {
  const { page, api } = await newPerson();
  const id = await createSession(api);
  let goSilent = () => undefined as void;
  await page.routeWebSocket('**/graphql', (socket) => {
    const server = socket.connectToServer();
    goSilent = () => server.onMessage(() => undefined);
  });
  await page.clock.install();
  await watch(page, id);

  goSilent();
  await takeSeat(await signUp(site.url), id);
  await page.clock.runFor(16_000);
  await perform(page, see('1 of 5 seats'), see('Live'));
});

test('Register becomes Session Full, and someone already choosing gets the error panel', async ({
  newPerson,
  site,
}) => {
  const { page, api } = await newPerson();
  await createCharacter(api);
  const id = await createSession(await signUp(site.url), { maxPlayers: 2 });
  await watch(page, id);
  await perform(page, press('Register'));

  for (const rival of [await signUp(site.url), await signUp(site.url)]) await takeSeat(rival, id);
  await perform(
    page,
    { do: 'confirm', name: 'Join Session' },
    see('Session Error'),
    see('Failed to join session'),
    see('Error: This session is full.'),
    press('Check Permissions'),
    see('Allowed'),
    see('Not allowed: This session is full.'),
    see('Not allowed: User is not in this session'),
    press('Try Again'),
  );
  await expect(page.getByText('Session Error')).toBeHidden();
  await expect(page.getByRole('button', { name: 'Session Full' })).toBeDisabled();
});

test('a page whose session is deleted, or closed to its viewer, says so at once', async ({
  newPerson,
  site,
}) => {
  const { page, api } = await newPerson();
  const host = await signUp(site.url);

  const secret = await createSession(host);
  await takeSeat(api, secret);
  await updateSession(host, secret, { isPublic: false });
  await watch(page, secret);
  await host.ask(REMOVE_PLAYER, { id: secret, playerId: api.id });
  const removed = see('You were removed from this session.');
  await perform(page, removed, press('Try Again'), removed);

  const doomed = await createSession(host);
  await watch(page, doomed);
  await host.ask(DELETE_SESSION, { id: doomed });
  await perform(page, see('This session has been deleted.'), follow('Return to Dashboard'), {
    do: 'arrive',
    path: '/dashboard?tab=sessions',
  });
});

test('signing out in one tab sends a watching tab to the login page', async ({ newPerson }) => {
  const { page, api } = await newPerson();
  await watch(page, await createSession(api));
  const other = await page.context().newPage();
  await other.goto('/dashboard');
  await other.getByRole('button', { name: /^player-/ }).click();
  await other.getByRole('menuitem', { name: 'Sign Out' }).click();

  await expect(other).toHaveURL('/');
  await expect(page).toHaveURL(/\/login\?next=%2Fsessions/);
});
