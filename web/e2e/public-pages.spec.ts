import path from 'node:path';
import { PDFDocument } from '@cantoo/pdf-lib';
import { PGlite } from '@electric-sql/pglite';
import { follow, press, see } from '../../cypress/journeys/common-steps';
import { LANGUAGES } from '../../rules/languages';
import { expect, test } from './support/fixtures';
import { openFully } from './support/page-checks';
import { perform } from './support/perform';

test('public pages carry their own title, description and preview tags before any script runs', async ({
  request,
  site,
}) => {
  const paths = Object.keys(await (await request.get('/pages.json')).json());
  const titles = new Set<string | undefined>();
  for (const pathname of paths) {
    const html = await (await request.get(pathname)).text();
    titles.add(/<title>(.+)<\/title>/.exec(html)?.[1]);
    expect(html).toMatch(/<meta name="description" content="[^"]{20,}"/);
    expect(html).toContain(`<meta property="og:url" content="${site.url}${pathname}"`);
  }
  expect(paths).toEqual(
    expect.arrayContaining(['/', '/about', '/rules', '/community', '/privacy', '/terms']),
  );
  expect(titles.size).toBe(paths.length);
  expect((await request.get('/link-preview.png')).headers()['content-type']).toBe('image/png');
});

test('the rules give their numbers, the playbook every class, and the sheet downloads', async ({
  page,
}) => {
  await perform(page, { do: 'visit', path: '/' }, follow('Get Started'));
  await expect(page.getByRole('region', { name: 'The d8 system' })).toContainText(
    'hard (7) or dire (9)',
  );
  await expect(page.getByRole('row', { name: /^\+1/ })).toContainText('62.5%');

  await perform(page, follow('Resources'));
  const download = page.waitForEvent('download');
  await perform(page, follow('Character Sheet Template'));
  expect((await download).suggestedFilename()).toBe('cotton-tree-character-sheet.pdf');

  await perform(page, follow('Playbook'));
  await expect(page.getByRole('heading', { name: 'Abilities' })).toHaveCount(11);
});

for (const locale of LANGUAGES) {
  test(`the cheat sheet prints on one page in ${locale}`, async ({ newPage }) => {
    const page = await newPage({ locale });
    await openFully(page, '/resources/cheatsheet');
    for (const format of ['A4', 'Letter']) {
      const printed = await page.pdf({
        format,
        margin: { top: '1cm', bottom: '1cm', left: '1cm', right: '1cm' },
      });
      expect((await PDFDocument.load(printed)).getPageCount()).toBe(1);
    }
  });
}

test('a page whose code fails to load shows the error boundary, and a reload mends it', async ({
  page,
}) => {
  await page.goto('/login');
  await page.route('**/assets/about-page-*', (route) => route.abort(), { times: 1 });
  await page.getByRole('banner').getByRole('link', { name: 'About' }).click();
  await perform(page, see('This page could not be shown'));
  await expect(page.getByRole('banner')).toBeVisible();
  await perform(page, press('Reload the page'), see('Core principles'));
});

test('stored links, credits and events appear on the pages, and unset ones do not', async ({
  page,
  site,
}) => {
  await openFully(page, `${site.url}/community`);
  await expect(page.getByText('Example', { exact: true })).toHaveCount(3);
  await expect(page.getByRole('link', { name: /Chat Server|Register|Tickets/ })).toHaveCount(0);

  await site.process.stop();
  const database = await PGlite.create(path.join(site.dataDir, 'database'));
  await database.exec(`UPDATE site_settings SET
    chat_invite_url = 'https://example.org/chat', character_sheet_url = 'https://example.org/sheet',
    social_links = '[{"label": "Radio", "url": "https://example.org/radio"}]',
    credits = '[{"name": "Test Credit", "role": "Design"}]',
    events = jsonb_set(events, '{0,ticketUrl}', '"https://example.org/tickets"')`);
  await database.close();
  await site.start();

  await page.reload();
  const links = {
    'Join the Chat Server': 'chat',
    'Character Sheet Template': 'sheet',
    Radio: 'radio',
    'Get Tickets': 'tickets',
  };
  for (const [name, target] of Object.entries(links)) {
    await expect(page.getByRole('link', { name })).toHaveAttribute(
      'href',
      `https://example.org/${target}`,
    );
  }
  await perform(page, { do: 'visit', path: `${site.url}/about` }, see('Test Credit'));

  // The site is shared with other tests, which expect its settings as new.
  await site.remove();
  await site.start();
});
