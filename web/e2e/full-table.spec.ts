import fs from 'node:fs';
import type { Page } from '@playwright/test';
import {
  createCharacter,
  createSession,
  PASSWORD,
  signUp,
  takeSeat,
  uniqueEmail,
  updateSession,
} from '../../server/test/factories';
import { arrive, inHours } from '../../server/test/hosting';
import { Outbox } from '../../server/test/outbox';
import { button, expectUsable, field } from './support/controls';
import { expect, test } from './support/fixtures';
import { PHONE, watchForProblems } from './support/page-checks';

test.use({ reducedMotion: 'reduce' });

const dialog = (page: Page) => page.getByRole('dialog');
const region = (page: Page, name: string) => page.getByRole('region', { name, exact: true });

async function openLive(page: Page, id: string) {
  await page.goto(`/sessions/${id}`);
  await expect(page.getByText('Live', { exact: true })).toBeVisible();
}

test('three browsers: invited by link through sign-up and the wizard, waitlisted, and promoted live', async ({
  newPerson,
  newPage,
  site,
}) => {
  const [host, player, guest] = [
    await newPerson(),
    await newPerson(),
    await newPage({ viewport: PHONE }),
  ];
  const id = await createSession(host.api, { maxPlayers: 2, title: 'By invitation' });
  for (const client of [player.api, await signUp(site.url)]) await takeSeat(client, id);
  await updateSession(host.api, id, { isPublic: false });
  const problems = watchForProblems(guest, site.url);

  await openLive(host.page, id);
  await button(host.page, 'Create a Link').click();
  await guest.goto(await host.page.getByText(/invitation\?token=/).innerText());
  await expect(guest.getByRole('heading', { name: 'By invitation' })).toBeVisible();
  await guest.getByRole('link', { name: 'Sign up to join' }).click();
  await field(guest, 'Confirm Password').fill(PASSWORD);
  await field(guest, 'Email').fill(uniqueEmail());
  await field(guest, 'Password').fill(PASSWORD);
  await button(guest, 'Sign up').click();
  await button(guest, 'Accept Invitation').click();

  await field(guest, 'Medic').check();
  await button(guest, /^Next/).click();
  for (const index of [0, 1]) await guest.getByRole('checkbox').nth(index).check();
  await button(guest, /^Next/).click();
  await field(guest, 'Uptown').check();
  await button(guest, /^Next/).click();
  await guest.getByRole('textbox').fill('Nurse Pearl');
  await button(guest, 'Create Character').click();
  await expect(dialog(guest)).toContainText(/Would add: .*STUDY/);
  await button(dialog(guest), 'Join Waitlist').click();
  await expect(guest.getByText('Number 1 on the waitlist')).toBeVisible();
  await guest.goBack();
  await expect(guest).not.toHaveURL(/characters\/create/);
  await guest.goto(`/sessions/${id}`);
  await expect(host.page.getByRole('list', { name: 'Waitlist' })).toContainText('1. Nurse Pearl');

  await openLive(player.page, id);
  await button(player.page, 'Leave Session').click();
  await button(dialog(player.page), 'Leave Session').click();
  await expect(guest.getByText('Your wait is over: you have a seat.')).toBeVisible();
  await expect(host.page.getByRole('list', { name: 'Waitlist' })).toBeHidden();
  await expect(region(host.page, 'Roster')).toContainText('Nurse Pearl');

  await button(guest, 'Notifications: 1 unread').click();
  await expect(dialog(guest)).toContainText('You have a seat in “By invitation”.');
  await expectUsable(guest);
  await button(guest, 'Mark all as read').click();
  await expect(button(guest, 'Mark all as read')).toBeHidden();
  expect(problems).toEqual([]);
});

test('a New York series shows in Jamaica as 15:00 and then 14:00, with the warning', async ({
  newPerson,
}) => {
  const [host, player] = [
    await newPerson({ timezoneId: 'America/New_York' }),
    await newPerson({ locale: 'en-US' }),
  ];
  const { page } = host;
  await page.goto('/sessions/create');
  await field(page, 'Title').fill('Sundays');
  await field(page, 'Description').fill('Every week.');
  await field(page, 'Time').fill('15:00');
  await field(page, 'Date').fill('2027-01-31');
  await field(page, 'Repeat').selectOption('Monthly');
  await expect(
    page.getByText(/A month without a day 31 uses its last day.*April 30, 2027/),
  ).toBeVisible();
  await field(page, 'Date').fill('2027-03-07');
  await field(page, 'Repeat').selectOption('Weekly');
  await field(page, 'Number of Sessions').selectOption('2');
  await button(page, 'Create Session').click();
  await page.getByRole('tabpanel').getByRole('link', { name: 'Sundays' }).first().click();
  await expect(region(page, 'Series').getByRole('listitem')).toHaveText([/03:00\sPM/, /03:00\sPM/]);
  await expect(page.getByRole('note')).toHaveCount(0);

  await player.page.goto(page.url());
  await expect(region(player.page, 'Series').getByRole('listitem')).toHaveText([
    /March 7, 2027 at 03:00\sPM/,
    /March 14, 2027 at 02:00\sPM/,
  ]);
  await expect(player.page.getByRole('note')).toContainText(
    /from March 14, 2027 it starts at 02:00\sPM your time, instead of 03:00\sPM/,
  );

  await page.getByRole('link', { name: 'Duplicate' }).click();
  await expect(field(page, 'Title')).toHaveValue('Sundays');
  await expect(field(page, 'Date')).toHaveValue('');
});

test('a request is approved, a new time reconfirmed, and a removal ends the board at once', async ({
  newPerson,
}) => {
  const [host, player] = [await newPerson({ viewport: PHONE }), await newPerson()];
  const id = await createSession(host.api, {
    requiresApproval: true,
    series: { frequency: 'WEEKLY', count: 2, carriesParty: true },
  });
  await takeSeat(
    player.api,
    await createSession(await signUp(host.api.url), { title: 'Same evening' }),
  );
  await openLive(host.page, id);
  await openLive(player.page, id);
  await button(player.page, 'Register').click();
  await expect(dialog(player.page)).toContainText('This clashes with “Same evening”');
  await button(player.page, 'Ask to Join').click();
  await expect(player.page.getByText('Awaiting approval')).toBeVisible();
  await expectUsable(host.page);
  await button(host.page, 'Approve Moonshine').click();

  await field(player.page, 'Message').fill('Half a thought');
  await field(host.page, 'Message').fill('Bring <b>salt</b>');
  await button(host.page, 'Post').click();
  await expect(player.page.getByRole('log')).toContainText('Bring <b>salt</b>');
  await expect(field(host.page, 'Message')).toHaveValue('');

  await host.page.getByRole('link', { name: 'Edit Session' }).click();
  await field(host.page, 'Time').fill('20:30');
  await field(host.page, 'Also the 1 session that follows').check();
  await button(host.page, 'Save Changes').click();
  await expect(region(host.page, 'Roster')).toContainText('Not yet reconfirmed');
  await expect(region(player.page, 'Series').getByRole('listitem')).toHaveText([/08:30/, /08:30/]);
  await button(player.page, 'I can still come').click();
  await expect(region(host.page, 'Roster')).toContainText('Reconfirmed');
  await expect(field(player.page, 'Message')).toHaveValue('Half a thought');

  await button(host.page, 'Remove Moonshine').click();
  await field(host.page, 'Reason').fill('Not this table.');
  await host.page.getByRole('switch', { name: 'Bar them from rejoining' }).check();
  await expectUsable(host.page);
  await button(host.page, 'Remove Player').click();
  await expect(
    player.page.getByText('The Journey Master has closed this session to you.'),
  ).toBeVisible();
  await expect(player.page.getByRole('log')).toBeHidden();
  await button(player.page, /^Notifications/).click();
  await expect(dialog(player.page)).toContainText('Reason: Not this table.');
});

test('a player swaps character and names topics, is marked present, and takes the session over', async ({
  newPerson,
  site,
}) => {
  const [host, player] = [await newPerson(), await newPerson({ viewport: PHONE })];
  const id = await createSession(host.api, { ...inHours(-0.1), maxPlayers: 2 });
  await takeSeat(player.api, id);
  await createCharacter(player.api, { name: 'Second' });
  for (const name of ['Seated', 'Early', 'Late']) await arrive(await signUp(site.url), id, name);

  await openLive(player.page, id);
  await button(player.page, 'Swap Character').click();
  await field(player.page, 'Second').check();
  await button(dialog(player.page), 'Swap Character').click();
  await button(player.page, 'Edit My Topics').click();
  await expect(dialog(player.page)).toContainText('At a small table they may still guess');
  await field(player.page, 'Your topics').fill('Deep wells');
  await button(player.page, 'drowning').click();
  await expectUsable(player.page);
  await button(player.page, 'Save Topics').click();
  await expect(player.page.getByText('Yours: Deep wells, drowning')).toBeVisible();

  await openLive(host.page, id);
  await expect(region(host.page, 'Topics to avoid')).toContainText(/deep wells.*drowning/);
  await button(host.page.getByRole('group', { name: 'Attendance of Second' }), 'Present').click();
  await expect(region(player.page, 'Roster')).toContainText('Present');
  await button(host.page, 'Move Late up').click();
  await expect(player.page.getByRole('list', { name: 'Waitlist' })).toContainText(
    /1. Late[^]*2. Early/,
  );

  await button(host.page, 'Hand Over').click();
  await field(host.page, 'Person').selectOption(player.api.id);
  await button(host.page, 'Ask Them').click();
  await button(player.page, 'Take Over').click();
  await button(dialog(player.page), 'Take Over').click();
  await expect(player.page.getByRole('link', { name: 'Edit Session' })).toBeVisible();
  await expect(host.page.getByRole('link', { name: 'Edit Session' })).toBeHidden();
  await expect(host.page.getByRole('list', { name: 'Waitlist' })).toHaveText(/^1. Early/);
});

test('a mailed invitation can be unsubscribed from, and calendars are downloaded and subscribed to', async ({
  newPerson,
  newPage,
  site,
}) => {
  const [{ page, api }, stranger, email] = [await newPerson(), await newPage(), uniqueEmail()];
  const id = await createSession(api, { title: 'On my calendar' });
  await openLive(page, id);
  await button(page, 'Invite by Email').click();
  await field(page, 'Email').fill(email);
  await button(page, 'Make Their Link').click();
  await expect(region(page, 'Invitations')).toContainText(email);

  const { text } = await new Outbox(site.dataDir).waitFor(email, 'An invitation');
  await stranger.goto(/http\S+unsubscribe\S+/.exec(text!)![0]);
  await button(stranger, 'Unsubscribe').click();
  await expect(stranger.getByRole('alert')).toContainText('Done.');

  await button(page, 'Connect').click();
  await field(page, 'Webhook address').fill('not an address');
  await button(dialog(page), 'Connect').click();
  await expect(dialog(page)).toContainText('Paste a Discord webhook address.');
  page.once('dialog', (question) => void question.accept());
  await button(page, 'Cancel').click();

  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: 'Add to Calendar' }).click(),
  ]);
  expect(fs.readFileSync(await download.path(), 'utf8')).toContain('SUMMARY:On my calendar');
  await page.goto('/settings');
  await button(page, 'Make a feed').click();
  const feed = await page.getByText(/\/calendars\//).innerText();
  expect(await (await fetch(feed)).text()).toContain('SUMMARY:On my calendar');
  await button(page, 'Turn off the feed').click();
  await button(dialog(page), 'Turn off the feed').click();
  await expect(button(page, 'Make a feed')).toBeVisible();
  expect((await fetch(feed)).status).toBe(404);
});
