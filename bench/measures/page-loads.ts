// Times the home page, the dashboard and the table in a throttled browser, beside release 0.1.0.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { chromium, type Browser } from '@playwright/test';
import { createSession, signUp, takeSeat } from '../../server/test/factories';
import { findChromium } from '../../web/e2e/support/find-chromium';
import { DATA_DIR, startProgram } from '../programs';
import { announce, atMost, count, times, type Result } from '../report';
import { median } from '../statistics';

const RELEASE = '4844296';
const RUNS = 5;
/** Lighthouse's slow 4G: 1.6 Mbit/s down, 750 kbit/s up, and 150 ms for each round trip. */
const SLOW_4G = {
  offline: false,
  latency: 150,
  downloadThroughput: 200_000,
  uploadThroughput: 93_750,
};
const CPU_SLOWDOWN = 4;
/** The character that `takeSeat` makes. A page is usable once it shows this name. */
const CHARACTER = 'Moonshine';
const HOME_HEADING = 'Choose Your Path';
const PAGES = ['home page', 'dashboard', 'table'] as const;
/** Requests are counted for this much longer, since a page goes on loading after it is usable. */
const SETTLE_MS = 1500;
const TARGETS = { cold: 0.5, cached: 0.33, requests: 25 };

interface Visit {
  url: string;
  cookie?: string;
  awaitedText: string;
}
interface Load {
  ms: number;
  requests: number;
}
type Loads = Record<'cold' | 'cached', Load>;

/** Builds the release from this repository's history, once. */
function buildRelease(): string {
  const folder = path.join(os.tmpdir(), `cotton-tree-${RELEASE}`);
  if (fs.existsSync(path.join(folder, 'dist/.built'))) return folder;
  announce('Building release 0.1.0');
  fs.rmSync(folder, { recursive: true, force: true });
  execFileSync('git', ['clone', '--quiet', '.', folder]);
  execFileSync('git', ['checkout', '--quiet', RELEASE], { cwd: folder });
  execFileSync('node', ['scripts/ensure.mjs', 'install', 'build'], { cwd: folder });
  return folder;
}

async function planVisits(siteUrl: string): Promise<Record<(typeof PAGES)[number], Visit>> {
  const [host, player] = [await signUp(siteUrl), await signUp(siteUrl)];
  const id = await createSession(host);
  await takeSeat(player, id);
  const seated = { cookie: player.cookie, awaitedText: CHARACTER };
  return {
    'home page': { url: siteUrl, awaitedText: HOME_HEADING },
    dashboard: { url: `${siteUrl}/dashboard`, ...seated },
    table: { url: `${siteUrl}/sessions/${id}/table`, ...seated },
  };
}

/** The service worker is blocked, because the browser does not throttle what it fetches. */
async function loadTwice(
  browser: Browser,
  { url, cookie = '', awaitedText }: Visit,
): Promise<Loads> {
  const context = await browser.newContext({
    bypassCSP: true,
    viewport: { width: 360, height: 640 },
    serviceWorkers: 'block',
  });
  const [name = '', value = ''] = cookie.split(/[=;]/);
  if (cookie) await context.addCookies([{ name, value, url: new URL(url).origin }]);

  async function load(): Promise<Load> {
    const page = await context.newPage();
    const devTools = await context.newCDPSession(page);
    await devTools.send('Network.enable');
    await devTools.send('Network.emulateNetworkConditions', SLOW_4G);
    await devTools.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
    let requests = 0;
    page.on('request', () => (requests += 1));
    await page.goto(url, { waitUntil: 'commit' });
    const shown = `document.querySelector('main')?.innerText.includes('${awaitedText}') && performance.now()`;
    const ms = Number(await (await page.waitForFunction(shown)).jsonValue());
    await page.waitForTimeout(SETTLE_MS);
    await page.close();
    return { ms, requests };
  }
  const loads = { cold: await load(), cached: await load() };
  await context.close();
  return loads;
}

function compare(page: string, before: Loads[], now: Loads[]): Result[] {
  const medians = (pick: (loads: Loads) => number): [number, number] => [
    median(now.map(pick)),
    median(before.map(pick)),
  ];
  const speeds = (['cold', 'cached'] as const).map((state) => {
    const [present, old] = medians((loads) => loads[state].ms);
    return {
      measure: `The ${page}, ${state}, ÷ 0.1.0`,
      figure: times(present / old),
      detail: `${count(present)} ms and ${count(old)} ms`,
      target: atMost(present / old, TARGETS[state]),
    };
  });
  const [present, old] = medians(({ cold }) => cold.requests);
  const requests = {
    measure: `The ${page}'s requests`,
    figure: String(present),
    detail: `${old} in 0.1.0`,
    target: atMost(present, TARGETS.requests, ''),
  };
  return [...speeds, requests];
}

function withoutTarget(result: Result): Result {
  return { ...result, target: undefined };
}

export async function measurePageLoads(): Promise<Result[]> {
  const folders = [buildRelease(), process.cwd()];
  const start = (folder: string, index: number): ReturnType<typeof startProgram> =>
    startProgram(() => [path.join(folder, 'dist/server/src/cli/main.js')], {
      DATA_DIR: path.join(DATA_DIR, String(index)),
    });
  const sites = await Promise.all(folders.map(start));
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    const visits = await Promise.all(sites.map(({ url }) => planVisits(url)));
    const results: Result[] = [];
    for (const page of PAGES) {
      announce(`Loading the ${page}`);
      const runs: [Loads[], Loads[]] = [[], []];
      // The two versions take turns, so that a busy moment slows both.
      for (let run = 0; run < RUNS; run += 1)
        for (const [index, visit] of visits.entries())
          runs[index]?.push(await loadTwice(browser, visit[page]));
      const compared = compare(page, ...runs);
      // The home page's target is its weight, which a browser test checks.
      results.push(...(page === 'home page' ? compared.map(withoutTarget) : compared));
    }
    return results;
  } finally {
    await browser.close();
    await Promise.all(sites.map((site) => site.stop()));
  }
}
