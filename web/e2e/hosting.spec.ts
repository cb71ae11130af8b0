import { fill, follow, press, see } from '../../cypress/journeys/common-steps';
import { createSession, signUp, takeSeat, updateSession } from '../../server/test/factories';
import { GAME_SESSION } from '../../server/test/operations';
import { expect, test } from './support/fixtures';
import { perform } from './support/perform';

const fillIn = [
  fill('Title', 'Once only'),
  fill('Description', 'Bring salt.'),
  fill('Date', '2099-03-14'),
  fill('Time', '19:00'),
];

test('editing a Jamaica session from a Tokyo browser leaves its time and zone unchanged', async ({
  newPerson,
}) => {
  const { page, api } = await newPerson({ timezoneId: 'Asia/Tokyo' });
  const id = await createSession(api);
  const before = await api.ask(GAME_SESSION, { id });

  await perform(
    page,
    { do: 'visit', path: `/sessions/${id}` },
    see('Sunday, March 15, 2099 at 09:00 AM your time'),
    see('Saturday 07:00 PM in Jamaica'),
    follow('Edit Session'),
  );
  await expect(page.getByLabel('Time', { exact: true })).toHaveValue('19:00');
  await expect(page.getByLabel('Time Zone', { exact: true })).toHaveValue('America/Jamaica');
  await perform(page, fill('Title', 'Renamed in Tokyo'), press('Save Changes'), see('Live'));

  expect(await api.ask(GAME_SESSION, { id })).toEqual({
    ...before,
    title: 'Renamed in Tokyo',
    version: 2,
  });
});

test('the form warns of the past and of clock changes, and refuses a skipped time', async ({
  newPerson,
}) => {
  const { page } = await newPerson({ timezoneId: 'America/New_York' });
  await perform(page, { do: 'visit', path: '/sessions/create' }, press('Create Session'));
  await expect(page.getByText('This field is required.')).toHaveCount(4);

  await perform(
    page,
    ...fillIn,
    fill('Date', '2024-11-03'),
    fill('Time', '01:30'),
    see('This time has already passed.'),
  );
  await expect(page.getByText('show this time twice')).toBeVisible();

  await perform(page, fill('Date', '2024-03-10'), fill('Time', '02:30'), press('Create Session'));
  await expect(page.getByLabel('Time', { exact: true })).toHaveAccessibleDescription(
    /does not exist in America\/New_York/,
  );
});

test('a failed save keeps what was typed, and a double click then creates one session', async ({
  newPerson,
}) => {
  const { page, api } = await newPerson();
  await perform(page, { do: 'visit', path: '/sessions/create' }, ...fillIn);
  await page.route('**/graphql', (route) => route.abort(), { times: 1 });
  await perform(page, press('Create Session'));
  await expect(page.getByRole('alert')).toContainText(
    'Failed to create game session. Please try again. The server could not',
  );

  await page.getByRole('button', { name: 'Create Session' }).dblclick();
  await expect(page).toHaveURL('/dashboard?tab=sessions');
  expect(
    await api.ask('{ gameSessions(filter: { viewerIsMember: true }) { nodes { title } } }'),
  ).toEqual({ nodes: [{ title: 'Once only' }] });
});

test('a saved form cannot be sent again while the next page is still loading', async ({
  newPerson,
}) => {
  const { page } = await newPerson();
  await page.route('**/assets/dashboard-page-*', () => undefined);
  await perform(
    page,
    { do: 'visit', path: '/sessions/create' },
    ...fillIn,
    press('Create Session'),
  );

  await expect(page).toHaveURL('/dashboard?tab=sessions');
  await expect(page.locator('button[type=submit]')).toBeDisabled();
});

test('an edit that collides with another says so, and saving again keeps both', async ({
  newPerson,
}) => {
  const { page, api } = await newPerson();
  const id = await createSession(api);
  await perform(page, { do: 'visit', path: `/sessions/${id}/edit` }, fill('Title', 'Typed here'));
  await updateSession(api, id, { location: 'Changed elsewhere' });

  await perform(page, press('Save Changes'));
  await expect(page.getByRole('alert')).toContainText('changed somewhere else');
  await perform(page, press('Save Changes'), see('Changed elsewhere'));
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Typed here');
});

test('a player gets no edit form, and a finished session offers no seat', async ({
  newPerson,
  site,
}) => {
  const { page } = await newPerson();
  const host = await signUp(site.url);
  const id = await createSession(host);
  await updateSession(host, id, { status: 'CANCELLED' });

  await perform(
    page,
    { do: 'visit', path: `/sessions/${id}/edit` },
    see('Only the Journey Master can change this session.'),
    follow('Back to Session'),
    see('Cancelled'),
  );
  await expect(page.getByRole('main').getByRole('button')).toHaveCount(0);
});

test('a session that fails to load can be tried again', async ({ newPerson }) => {
  const { page, api } = await newPerson();
  const id = await createSession(api);
  await perform(page, { do: 'visit', path: '/dashboard?tab=sessions' }, see('You run this'));
  await page.route('**/graphql', (route) => route.abort());
  await page.locator(`a[href="/sessions/${id}"]`).click();
  await perform(page, see('Failed to load game session'));

  await page.unrouteAll();
  await perform(page, press('Try Again'), see('Live'));
});

test('finding a game: filters live in the URL, survive a reload, and page', async ({
  newPerson,
  site,
}) => {
  const { page } = await newPerson();
  const host = await signUp(site.url);
  for (let day = 10; day < 23; day += 1) {
    await createSession(host, { title: `Findable ${day}`, localStart: `2097-05-${day}T23:30` });
  }
  const full = await createSession(host, {
    title: 'Findable full',
    localStart: '2097-05-10T12:00',
    gameType: 'TUTORIAL',
    maxPlayers: 2,
  });
  for (const player of [await signUp(site.url), await signUp(site.url)])
    await takeSeat(player, full);

  await perform(
    page,
    { do: 'visit', path: '/sessions/find' },
    fill('Search', 'findable'),
    see('14 games'),
    press('Show More'),
  );
  await expect(page.getByRole('article')).toHaveCount(14);

  await perform(page, fill('From', '2097-05-10'), fill('To', '2097-05-11'), see('3 games'));
  await page.getByLabel('Free seats only').check();
  await perform(
    page,
    { do: 'arrive', path: '/sessions/find?q=findable&from=2097-05-10&to=2097-05-11&free=true' },
    { do: 'reload' },
    see('2 games'),
  );
  await perform(
    page,
    { do: 'select', label: 'Game Type', option: 'Tutorial Session' },
    see('No games match'),
    press('Clear filters'),
    { do: 'arrive', path: '/sessions/find' },
  );
});
