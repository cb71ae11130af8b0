import type { Page, Route } from '@playwright/test';
import { fill, press, see } from '../../cypress/journeys/common-steps';
import {
  createCharacter,
  createSession,
  PASSWORD,
  signUp,
  takeSeat,
  uniqueEmail,
} from '../../server/test/factories';
import { expect, test } from './support/fixtures';
import { perform } from './support/perform';

const UNREACHABLE = 'The server could not be reached. Check your connection.';

function intercept(page: Page, operation: string, handle: (route: Route) => unknown) {
  return page.route('**/graphql', (route) =>
    route.request().postDataJSON().operationName === operation ? handle(route) : route.fallback(),
  );
}
const cut = (page: Page, operation: string) => intercept(page, operation, (route) => route.abort());

for (const [path, operation, waiting, failed] of [
  ['/about', 'Viewer', 'Authenticating...', 'The site cannot be reached'],
  ['/profile', 'Profile', 'Loading user data...', 'Failed to load profile data'],
  ['/settings', 'Settings', 'Loading settings...', 'Failed to load settings data'],
  ['/resources/playbook', 'Playbook', 'Loading class data...', 'Failed to load the classes'],
  ['/sessions/find', 'SessionList', 'Loading game data...', 'Failed to load game sessions'],
] as const) {
  test(`${path} says "${waiting}", then "${failed}", and recovers`, async ({ newPerson }) => {
    const { page } = await newPerson();
    const held = new Promise<Route>((resolve) => void intercept(page, operation, resolve));
    await perform(page, { do: 'visit', path }, see(waiting));
    await (await held).abort();
    await perform(page, see(failed));

    await page.unrouteAll();
    await perform(page, press('Try Again'));
    await expect(page.getByText(failed).or(page.getByText(waiting))).toBeHidden();
  });
}

test('a failed profile or settings save says so and keeps what was entered', async ({
  newPerson,
}) => {
  const { page } = await newPerson();
  await Promise.all([cut(page, 'UpdateProfile'), cut(page, 'UpdateSettings')]);
  await perform(
    page,
    { do: 'visit', path: '/profile' },
    press('Edit Profile'),
    fill('Bio', 'Still here'),
    press('Save Profile'),
  );
  await perform(page, see(`Failed to update profile. Please try again. ${UNREACHABLE}`));
  await expect(page.getByLabel('Bio')).toHaveValue('Still here');

  await page.goto('/settings');
  await page.getByLabel('Game Invitations').uncheck();
  await perform(
    page,
    press('Save Settings'),
    see(`Failed to update settings. Please try again. ${UNREACHABLE}`),
  );
  await expect(page.getByLabel('Game Invitations')).not.toBeChecked();
});

test('a failed sign-up says so', async ({ page }) => {
  await cut(page, 'SignUp');
  await perform(
    page,
    { do: 'visit', path: '/signup' },
    fill('Email', uniqueEmail()),
    fill('Password', PASSWORD),
    fill('Confirm Password', PASSWORD),
  );
  await perform(page, press('Sign up'), see(`Failed to create an account. ${UNREACHABLE}`));
});

test('a failed leave or delete opens the Session Error panel', async ({ newPerson, site }) => {
  const { page, api } = await newPerson();
  const joined = await createSession(await signUp(site.url));
  await takeSeat(api, joined);
  await Promise.all([cut(page, 'LeaveSession'), cut(page, 'DeleteSession')]);

  await perform(page, { do: 'visit', path: `/sessions/${joined}` }, press('Leave Session'), {
    do: 'confirm',
    name: 'Leave Session',
  });
  await perform(page, see('Failed to leave session'), see(`Error: ${UNREACHABLE}`));
  await perform(
    page,
    { do: 'visit', path: `/sessions/${await createSession(api)}` },
    press('Delete Session'),
    { do: 'confirm', name: 'Delete Session' },
  );
  await perform(page, see('Failed to delete session'));
});

test('a join that the server forbids says that permission is denied', async ({
  newPerson,
  site,
}) => {
  const { page, api } = await newPerson();
  const [characterId, own] = [await createCharacter(api), await createSession(api)];
  // The page never offers a seat at one's own table, so the request is pointed there on its way.
  await intercept(page, 'JoinSession', (route) =>
    route.continue({
      postData: { ...route.request().postDataJSON(), variables: { id: own, characterId } },
    }),
  );
  await page.goto(`/sessions/${await createSession(await signUp(site.url))}`);
  await perform(
    page,
    press('Register'),
    { do: 'confirm', name: 'Join Session' },
    see("Permission denied: You don't have permission to join this session."),
  );
});
