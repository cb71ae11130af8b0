import type { Page } from '@playwright/test';
import { addToParty, createCampaign, createEntry } from '../../server/test/campaigns';
import { createCharacter } from '../../server/test/factories';
import { perform } from '../../server/test/hosting';
import { button, expectUsable, field } from './support/controls';
import { expect, test } from './support/fixtures';
import { PHONE, watchForProblems } from './support/page-checks';

test.use({ reducedMotion: 'reduce' });

const dialog = (page: Page) => page.getByRole('dialog');
const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name, exact: true });

async function openNextTable(page: Page) {
  await page.getByRole('article').getByRole('link', { name: 'The Weighing House' }).click();
  await link(page, 'Open the Table').click();
}

async function complete(page: Page, recap: string) {
  await page.getByRole('tab', { name: 'Party' }).click();
  await button(page, 'Complete Session').click();
  await field(page, 'Recap').fill(recap);
  await button(dialog(page), 'Complete Session').click();
  await expect(dialog(page)).toHaveCount(0);
}

test('five people go from "when can we play?" to two played sessions, and the one who was out catches up', async ({
  newPerson,
  site,
}) => {
  test.setTimeout(240_000);
  const { page: master, api: host } = await newPerson();
  const players = await Promise.all(
    [1, 2, 3, 4].map(() => newPerson({ viewport: PHONE, timezoneId: 'Europe/London' })),
  );
  const [absent, scribe, , newcomer] = players.map(({ page }) => page);
  for (const [index, name] of ['Razor', 'Doc', 'Treble'].entries())
    await createCharacter(players[index].api, { name });
  const problems = [master, absent, scribe].map((page) => watchForProblems(page, site.url));

  await master.goto('/sessions/create');
  await master.getByLabel('Title').fill('The Weighing House');
  await master.getByLabel('Description').fill('The scales in the market have begun to lie.');
  await master.getByText('Ask the group for a date').click();
  await button(master, 'Later month').click();
  for (const day of ['12', '13'])
    await master
      .getByRole('group', { name: 'Days that could work' })
      .getByText(day, { exact: true })
      .click();
  await master.getByLabel(/^Time\W*$/).fill('19:00');
  await button(master, 'Ask the Group').click();
  await expect(master).toHaveURL(/\/polls\//);

  for (const [index, { page }] of players.entries()) {
    await page.goto(master.url());
    await button(page, index === 0 ? 'No' : 'Yes')
      .first()
      .click();
    await button(page, index === 1 ? 'If need be' : 'Yes')
      .last()
      .click();
  }
  await button(master, 'Yes').last().click();
  await expect(master.getByText(/^5 of 5 can make/)).toBeVisible();
  await expectUsable(absent);
  await button(master, 'Book It').click();
  await dialog(master).getByLabel('Repeat').selectOption('WEEKLY');
  await button(dialog(master), 'Book It').click();
  await expect(master.getByText(/^4 of 4 are in/)).toBeVisible();
  const campaignUrl = master.url();

  await createCharacter(players[3].api, { name: 'Slim' });
  await newcomer.goto('/dashboard');
  await expect(link(newcomer, 'Take Your Seat')).toBeVisible();
  await newcomer.goto(campaignUrl);
  await button(newcomer, 'Choose a Character').click();
  await button(dialog(newcomer), 'Play This Character').click();
  await expect(master.getByText(/^4 of 4 are in.*Slim/)).toBeVisible();

  await absent.goto(campaignUrl);
  await openNextTable(master);
  await complete(master, 'You found a brass weight that is lighter by night.');
  await expect(absent.getByText('Session 2 of 4')).toBeVisible();
  await button(absent, "Can't Make It").click();
  await button(dialog(absent), 'Free My Seat').click();
  await master.goto(campaignUrl);
  await expect(master.getByText(/^3 of 4 are in.*Out: Razor/)).toBeVisible();

  await openNextTable(master);
  const gameSessionId = /sessions\/([\w-]+)/.exec(master.url())![1];
  await perform(host, 'setCreature', { gameSessionId, key: 'duppy' });
  await perform(host, 'revealLore', { gameSessionId, key: 'ward-0' });
  await scribe.goto(`${campaignUrl}?tab=case-file`);
  await link(scribe, 'New Entry').click();
  await field(scribe, 'Title').fill('Miss Ivy');
  await field(scribe, 'Text').pressSequentially('She asked after @Ra');
  await button(scribe, 'Razor').click();
  await scribe.keyboard.type('twice');
  await expectUsable(scribe);
  await button(scribe, 'Save').click();
  await complete(master, 'Miss Ivy knew whose weight it was.');

  await absent.goto('/dashboard');
  await absent.getByRole('region', { name: 'Next up' }).getByRole('link').last().click();
  await expect(absent.getByRole('region', { name: 'Previously' })).toContainText(
    'Miss Ivy knew whose weight it was.',
  );
  await expect(absent.getByText('Salt keeps the restless dead away.')).toBeVisible();
  await expectUsable(absent);
  await link(absent, /^Miss Ivy/).click();
  await expect(absent.getByText('She asked after Razor twice')).toBeVisible();
  expect(problems.flat()).toEqual([]);
});

test("an entry's Markdown is rendered, its HTML stays text, and two people's edits are both kept", async ({
  newPerson,
  site,
}) => {
  const [host, player] = [await newPerson(), await newPerson({ viewport: PHONE })];
  const campaignId = await createCampaign(host.api);
  await addToParty(host.api, player.api, campaignId);
  const body = '**Bold** <b>raw</b> [trap](javascript:alert(1)) ![seen](https://example.com/a.png)';
  const id = await createEntry(host.api, campaignId, { body });
  const { page } = player;
  const problems = watchForProblems(page, site.url);

  await page.goto(`/campaigns/${campaignId}/entries/${id}`);
  await expect(page.locator('main strong')).toHaveText('Bold');
  await expect(page.getByText('<b>raw</b>')).toBeVisible();
  await expect(page.locator('main img, main a[href^="javascript"]')).toHaveCount(0);

  await button(page, 'Edit').click();
  await field(page, 'Text').fill('Mine');
  await perform(host.api, 'updateCaseEntry', { id, input: { body: 'Theirs' } });
  await button(page, 'Save').click();
  await expect(page.locator('main p').filter({ hasText: /^(Theirs|Mine)$/ })).toHaveText([
    'Theirs',
    'Mine',
  ]);
  expect(problems).toEqual([]);
});
