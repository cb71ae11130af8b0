import fs from 'node:fs';
import path from 'node:path';
import type { Page } from '@playwright/test';
import { flatten } from '../../scripts/translation-checks';
import { createAdventure } from '../../server/test/adventures';
import {
  addToParty,
  createCampaign,
  createEntry,
  createPoll,
  vote,
} from '../../server/test/campaigns';
import {
  createCharacter,
  createSession,
  signUp,
  updateSession,
  type Player,
} from '../../server/test/factories';
import { act, arrive, invitationToken } from '../../server/test/hosting';
import { UPDATE_SETTINGS } from '../../server/test/operations';
import { expect, test } from './support/admin-fixtures';
import {
  accessibilityViolations,
  layoutFaults,
  openFully,
  PHONE,
  watchForProblems,
} from './support/page-checks';

// Read from the router, so that a new route is crawled without anyone remembering to add it.
function pathsIn(file: string) {
  const source = fs.readFileSync(path.join(__dirname, '../src', file), 'utf8');
  const paths = [...source.matchAll(/(?:page\(|path: )'([^']*)'/g)].map(([, route]) => route!);
  return paths.filter((route) => !route.endsWith('*'));
}
const ROUTES = [
  ...pathsIn('app/routes.tsx'),
  '/admin',
  ...pathsIn('routes/admin/admin-routes.tsx').map((route) => `/admin/${route}`),
];
const DESKTOP = { width: 1280, height: 800 };
const LONG_WORD = 'Supercalifragilistic'.repeat(3);
const ENGLISH = path.join(__dirname, '../src/lib/i18n/locales/en');
const KEYS = new Set(
  fs
    .readdirSync(ENGLISH)
    .flatMap((file) =>
      Object.keys(flatten(JSON.parse(fs.readFileSync(path.join(ENGLISH, file), 'utf8')))),
    ),
);

/** Real keys only: a page can also show an address, which looks like one. */
function untranslatedIn(text: string) {
  return (text.match(/\w+(\.\w+)+|{{/g) ?? []).filter((word) => word === '{{' || KEYS.has(word));
}

test.use({ reducedMotion: 'reduce' });
test.describe.configure({ mode: 'parallel', timeout: 600_000 });

/** Every route, with sessions to show, and the dashboard's other tabs. */
async function pathsFor(player: Player, url: string) {
  const own = await createSession(player, {
    title: LONG_WORD,
    description: LONG_WORD,
    timeZone: 'Europe/Berlin',
    contentNotes: LONG_WORD,
    maxPlayers: 2,
    series: { frequency: 'MONTHLY', count: 3 },
  });
  for (let count = 0; count < 3; count += 1) await arrive(await signUp(url), own, LONG_WORD);
  await updateSession(player, own, { localStart: '2099-03-15T19:00' });
  await act(player, 'postMessage', { gameSessionId: own, body: LONG_WORD });
  const other = await createSession(await signUp(url));
  const character = await createCharacter(player, { name: LONG_WORD });
  await act(player, 'addInventoryItem', { characterId: character, name: LONG_WORD });
  await act(player, 'setCreature', { gameSessionId: own, key: 'rolling-calf' });
  await act(player, 'addFoe', {
    gameSessionId: own,
    input: { name: LONG_WORD, hp: 9, defence: 3 },
  });
  await act(player, 'roll', { input: { gameSessionId: own, dice: '20d100', label: LONG_WORD } });
  await createCharacter(player);
  const campaignId = await createCampaign(player, { name: LONG_WORD, description: LONG_WORD });
  await addToParty(player, await signUp(url), campaignId, LONG_WORD);
  await createSession(player, { campaignId, title: LONG_WORD });
  await act(player, 'stashItem', { campaignId, itemName: LONG_WORD });
  const text = { title: LONG_WORD, body: `# ${LONG_WORD}\n\n@${LONG_WORD}`, secret: LONG_WORD };
  const entryId = await createEntry(player, campaignId, text);
  const poll = await createPoll(player, { campaignId, title: LONG_WORD });
  await vote(player, poll.optionIds, ['YES', 'IF_NEED_BE']);
  const adventure = await createAdventure(player, { title: LONG_WORD, summary: LONG_WORD });
  const extra = [
    ...['case-file', 'board', 'dates', 'party'].map((tab) => `/campaigns/${campaignId}?tab=${tab}`),
    `/polls/create?campaign=${campaignId}`,
    `/sessions/${other}`,
    '/sessions/missing',
    `/invitation?token=${await invitationToken(player, own)}`,
    '/dashboard?tab=sessions',
    '/dashboard?tab=resources',
    '/admin/query?subject=seats&groupBy=characterName,scheduledAt&count=people&filter={"not":{"createdAt":{"beforeNowPlusDays":-60}}}',
  ];
  const ids = {
    characters: character,
    sessions: own,
    admin: player.id,
    campaigns: campaignId,
    polls: poll.id,
    adventures: adventure.id,
    bestiary: adventure.creatureKey,
  };
  const idFor = (route: string) => ids[route.split('/')[1]!];
  return [
    ...ROUTES.map((route) => route.replace(':id', idFor(route)).replace(':entryId', entryId)),
    ...extra,
    '/no-such-page',
  ];
}

async function deadLinks(page: Page, checked: Set<string>) {
  const links = await page.locator('a[href]').evaluateAll((anchors) =>
    (anchors as HTMLAnchorElement[])
      .filter((anchor) => anchor.origin === location.origin)
      .map(({ pathname, search, hash }) => ({
        pathname,
        search,
        lacksTarget:
          hash !== '' && pathname === location.pathname && !document.getElementById(hash.slice(1)),
      })),
  );
  const dead = links.filter((link) => link.lacksTarget).map((link) => `${link.pathname}#`);
  for (const { pathname, search } of links) {
    const isRoute = ROUTES.some((route) =>
      new RegExp(`^${route.replace(/:\w+/g, '[\\w-]+')}$`).test(pathname),
    );
    const isThisPage = pathname === new URL(page.url()).pathname;
    if (isRoute || isThisPage || checked.has(pathname)) continue;
    checked.add(pathname);
    // Any unknown path is answered with the app, so a real file must be something else.
    const response = await page.request.get(pathname + search);
    if (!response.ok() || (await response.text()).includes('id="starting"')) dead.push(pathname);
  }
  return dead;
}

const CRAWLS = [
  { who: 'visitor', language: 'en', darkMode: true, axeAt: DESKTOP },
  { who: 'player', language: 'en', darkMode: true, axeAt: DESKTOP },
  { who: 'admin', language: 'en', darkMode: true, axeAt: DESKTOP },
  { who: 'admin', language: 'de', darkMode: false, axeAt: PHONE },
  { who: 'visitor', language: 'de', darkMode: false, axeAt: PHONE },
  { who: 'player', language: 'de', darkMode: false, axeAt: PHONE },
];

for (const { who, language, darkMode, axeAt } of CRAWLS) {
  test(`every route as ${who}, in ${language}, ${darkMode ? 'dark' : 'light'}`, async ({
    newPerson,
    newAdmin,
    site,
  }) => {
    const isAdmin = who === 'admin';
    const { page, api } = await (isAdmin ? newAdmin : newPerson)({
      locale: language,
      viewport: axeAt,
    });
    // The guard on the admin pages has a test of its own.
    const paths = (await pathsFor(api, site.url)).filter(
      (route) => route.startsWith('/admin') === isAdmin,
    );
    await api.ask(UPDATE_SETTINGS, { input: { language, darkMode } });
    if (who === 'visitor') await page.context().clearCookies();
    if (who === 'visitor' && !darkMode)
      await page.addInitScript(() => localStorage.setItem('theme', 'light'));

    const problems = watchForProblems(page, site.url);
    const [seen, checkedFiles] = [new Set<string>(), new Set<string>()];
    for (const wanted of paths) {
      await openFully(page, wanted);
      const shown = page.url().replace(/\?next=.*/, '');
      if (seen.has(shown)) continue;
      seen.add(shown);

      await expect(page.locator('html')).toHaveAttribute('lang', language);
      await expect(page.locator('html')).toHaveAttribute('data-theme', darkMode ? 'dark' : 'light');
      await expect(page).toHaveTitle(/.+·\sCotton Tree/);
      const found = [
        ...(await deadLinks(page, checkedFiles)),
        ...(await accessibilityViolations(page)),
      ];
      found.push(...untranslatedIn(await page.locator('body').innerText()));
      await page.setViewportSize(PHONE);
      if (axeAt !== PHONE) found.push(...(await accessibilityViolations(page)));
      found.push(...(await layoutFaults(page)));
      await page.setViewportSize(axeAt);
      problems.push(...found.map((problem) => `${wanted}: ${problem}`));
    }

    expect(seen.size).toBeGreaterThan({ visitor: 14, player: 24, admin: 11 }[who]!);
    expect(problems).toEqual([]);
  });
}
