import assert from 'node:assert/strict';
import type { Plan } from '../plan';
import { atMost, ms, times, type Result } from '../report';
import type { SeededDatabase } from '../seed';
import { Site } from '../site';
import { p95, rotated } from '../statistics';
import { pagesOf, type BenchPage, type PageRequest } from './pages';

/** This matches the number of search words, so that the answer for each is checked. */
const CHECKED_VISITS = 6;

interface SizedSite {
  database: SeededDatabase;
  site: Site;
  pages: BenchPage[];
}

type PageLister = (site: Site, database: SeededDatabase) => BenchPage[] | Promise<BenchPage[]>;

async function prepare(database: SeededDatabase, listPages: PageLister): Promise<SizedSite> {
  const site = await Site.start(database.url);
  return { database, site, pages: await listPages(site, database) };
}

function ask(site: Site, { user, query, variables }: PageRequest): Promise<unknown> {
  return site.ask(user, { query, variables });
}

async function check({ site, database }: SizedSite, request: PageRequest): Promise<void> {
  const answer = await ask(site, request);
  for (const [path, text] of Object.entries(request.expected)) {
    let found = answer;
    for (const key of path.split('.')) found = (found as Record<string, unknown>)[key];
    const values = Array.isArray(found) ? found.map(({ id }: { id: string }) => id) : [found];
    const { rows } = await database.client.query({ text, rowMode: 'array' });
    assert.deepEqual(values, rows.flat(), `Wrong ${path} for ${JSON.stringify(request.variables)}`);
  }
}

/** Times all of a page's requests on each size of site, alternating between the sites. */
async function timeVisits(sizes: SizedSite[], name: string, visits: number): Promise<number[][]> {
  const runs = sizes.map((size) => ({ size, samples: [] as number[] }));
  for (let visit = 0; visit < visits; visit += 1) {
    for (const { size, samples } of rotated(runs, visit)) {
      const requests = size.pages.find((page) => page.name === name)?.requests(visit) ?? [];
      if (visit < CHECKED_VISITS) for (const request of requests) await check(size, request);

      const startedAt = performance.now();
      await Promise.all(requests.map((request) => ask(size.site, request)));
      samples.push(performance.now() - startedAt);
    }
  }
  // The first quarter of the visits is a warm-up.
  return runs.map(({ samples }) => samples.slice(visits / 4));
}

export async function measureScaling(
  full: SeededDatabase,
  tenth: SeededDatabase,
  plan: Plan,
  listPages: PageLister = pagesOf,
): Promise<Result[]> {
  const large = await prepare(full, listPages);
  const sizes = [large, await prepare(tenth, listPages)];
  const results: Result[] = [];
  for (const { name } of large.pages) {
    const samples = await timeVisits(sizes, name, plan.samplesPerPage);
    const [atFull = NaN, atTenth = NaN] = samples.map(p95);
    results.push({
      measure: `${name}: how much slower with ten times the data`,
      figure: times(atFull / atTenth),
      detail: `${ms(atFull)} and ${ms(atTenth)}`,
      target: atMost(atFull / atTenth, 2),
    });
  }
  await Promise.all(sizes.map(({ site }) => site.stop()));
  return results;
}
