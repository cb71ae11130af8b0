import { fill, follow, press, see } from '../../cypress/journeys/common-steps';
import { PASSWORD, signUp, uniqueEmail } from '../../server/test/factories';
import { VIEWER } from '../../server/test/operations';
import { expect, test } from './support/fixtures';
import { perform } from './support/perform';

const logIn = (email: string, password = PASSWORD) => [
  fill('Email', email),
  fill('Password', password),
  press('Log in'),
];

test('a visitor is sent to log in, and comes back to the page they wanted', async ({
  page,
  site,
}) => {
  const { email } = await signUp(site.url);
  await perform(
    page,
    { do: 'visit', path: '/sessions/find?type=TUTORIAL' },
    see('Please log in to access this page'),
    ...logIn(email, 'not it'),
    see('Failed to sign in: The email or password is incorrect.'),
    ...logIn(email.toUpperCase()),
    { do: 'arrive', path: '/sessions/find?type=TUTORIAL' },
  );
  for (const path of ['/', '/login', '/signup', '/auth']) {
    await perform(page, { do: 'visit', path }, { do: 'arrive', path: '/dashboard' });
  }
});

test('a return path to another site is ignored', async ({ page, site }) => {
  const { email } = await signUp(site.url);
  await perform(page, { do: 'visit', path: '/auth?next=//localhost:1' }, ...logIn(email), {
    do: 'arrive',
    path: '/dashboard',
  });
});

test('signing up explains a short password and a taken address on their fields', async ({
  page,
  site,
}) => {
  const { email } = await signUp(site.url);
  const attempt = (address: string, password: string) => [
    fill('Email', address),
    fill('Password', password),
    fill('Confirm Password', password),
    press('Sign up'),
  ];
  await perform(
    page,
    { do: 'visit', path: '/signup' },
    ...attempt(uniqueEmail(), '12345'),
    see('Password should be at least 6 characters.'),
    ...attempt(email, PASSWORD),
    see('This email is already in use.'),
  );
});

test('the printed link survives signing up and makes the first admin, once', async ({
  page,
  site,
}) => {
  await page.goto(await site.process.printed(/open (\S+)\n/));
  await perform(
    page,
    see('Please log in to access this page'),
    follow('Sign up'),
    fill('Confirm Password', PASSWORD),
    fill('Email', uniqueEmail()),
    fill('Password', PASSWORD),
    press('Sign up'),
    see('You are now the admin of this site.'),
  );

  const answer = await page.request.post('/graphql', { data: { query: VIEWER } });
  expect(await answer.json()).toMatchObject({ data: { viewer: { role: 'ADMIN' } } });
  await perform(page, { do: 'reload' }, see('You are now the admin of this site.'));
});

test('the account menu closes on an outside click, and a phone gets a menu instead of the bar', async ({
  newPerson,
}) => {
  const { page } = await newPerson();
  await page.goto('/dashboard');
  await expect(page.getByRole('link', { name: 'Dashboard' })).toHaveAttribute(
    'aria-current',
    'page',
  );
  await page.getByRole('button', { name: /^player-/ }).click();
  await expect(page.getByRole('menuitem')).toHaveText(['Your Profile', 'Settings', 'Sign Out']);
  await page.mouse.click(5, 400);
  await expect(page.getByRole('menu')).toBeHidden();

  await page.setViewportSize({ width: 320, height: 568 });
  await expect(page.getByRole('link', { name: 'Dashboard' })).toBeHidden();
  await perform(
    page,
    press('Open menu'),
    press('Sign Out'),
    { do: 'arrive', path: '/' },
    see('Choose Your Path'),
  );
});
