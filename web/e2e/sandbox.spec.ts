import fs from 'node:fs';
import path from 'node:path';
import type { Page } from '@playwright/test';
import { createCampaign } from '../../server/test/campaigns';
import { createCharacter, createSession, signUp, updateSession } from '../../server/test/factories';
import { UPDATE_SETTINGS } from '../../server/test/operations';
import { expect, test } from './support/fixtures';
import { PHONE, watchForProblems } from './support/page-checks';

const EXAMPLES = path.join(__dirname, '../src/features/sandbox/examples');

/** The editors load after the buttons, and Run does nothing until they have. */
async function waitForEditors(page: Page) {
  await expect(page.locator('.graphiql-query-editor .view-lines')).toContainText('#');
  await expect(page.locator('.result-window .view-lines')).toBeAttached();
}

test('every example runs as the signed-in user, with no outside request or console error', async ({
  newPerson,
  site,
}) => {
  const { page, api } = await newPerson({ viewport: { width: 1500, height: 900 } });
  const host = await signUp(site.url);
  await createCharacter(api);
  await createCampaign(api);
  // The latest session is the one that the examples pick.
  const id = await createSession(host, { title: 'Far future', localStart: '2199-01-01T10:00' });

  const problems = watchForProblems(page, site.url);
  await page.goto('/sandbox');
  await waitForEditors(page);

  const expected = {
    Welcome: api.email.split('@')[0]!,
    MyCharacters: 'Moonshine',
    OpenTables: 'Far future',
    HostAGame: 'Sandbox table',
    JoinAGame: 'SEATED',
    FollowEvents: 'cursor',
    ReadACampaign: 'The Weighing House',
    FindADate: 'startsAt',
    WatchARoster: 'SNAPSHOT',
  };
  expect(Object.keys(expected)).toHaveLength(fs.readdirSync(EXAMPLES).length);
  const result = page.getByRole('region', { name: 'Result Window' });
  for (const [tab, text] of Object.entries(expected)) {
    await page.getByRole('button', { name: tab, exact: true }).click();
    await page.getByRole('button', { name: /^Run/ }).click();
    await expect(result).toContainText(text);
  }

  await updateSession(host, id, { title: 'Changed live' });
  await expect(result).toContainText('Changed live');
  expect(problems).toEqual([]);
});

test('on a phone it is readable, has the chosen theme, and fills in an id that it lacked before', async ({
  newPerson,
}) => {
  const { page, api } = await newPerson({ viewport: PHONE });
  await api.ask(UPDATE_SETTINGS, { input: { darkMode: false } });
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.goto('/sandbox');
  await waitForEditors(page);
  await page.getByRole('button', { name: 'JoinAGame', exact: true }).click();
  await expect
    .poll(() => page.evaluate(() => localStorage.getItem('graphiql:tabState')))
    .toContain('JoinAGame');
  await expect(page.locator('.graphiql-container')).toHaveAttribute('data-theme', 'light');
  for (const pane of ['.graphiql-query-editor', '.graphiql-response'])
    expect((await page.locator(pane).boundingBox())!.width).toBeGreaterThan(250);

  const characterId = await createCharacter(api);
  await page.reload();
  await waitForEditors(page);
  // GraphiQL saves after a pause, and a reload during it can leave a second copy of the open tab.
  await page.getByRole('button', { name: 'JoinAGame', exact: true }).first().click();
  await expect(page.locator('.graphiql-editor-tool')).toContainText(characterId.slice(0, 8));
  await page.locator('.graphiql-editor-tool .view-line').first().click();
  await page.keyboard.type('typed');
  await expect(page.locator('.graphiql-editor-tool')).toContainText('typed');
});
