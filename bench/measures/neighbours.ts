import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { BULK_ACTIONS } from '../neighbours/bulk-actions';
import { BACKUP, DOWNLOADS } from '../neighbours/downloads';
import { HEAVY_ACCOUNT_STATEMENTS, NEIGHBOUR } from '../neighbours/heavy-accounts';
import type { HeavyRequest, Send } from '../neighbours/heavy-request';
import { IMPORTS } from '../neighbours/imports';
import { QUERIES } from '../neighbours/queries';
import type { NeighbourPlan } from '../plan';
import { DATA_DIR } from '../programs';
import { announce, atMost, count, ms, times, type Result } from '../report';
import { idOf, seedDatabase, seedDataFolder } from '../seed';
import { Site } from '../site';
import { median } from '../statistics';

const ON_POSTGRES = [...QUERIES, ...DOWNLOADS, ...IMPORTS, ...BULK_ACTIONS];
const ON_EMBEDDED = [...QUERIES, ...DOWNLOADS, ...IMPORTS, BACKUP, ...BULK_ACTIONS];

const SIMPLE_QUERY = { query: '{ viewer { id displayName } }' };
const PAUSE_MS = 5;
const WARM_UP_QUERIES = 300;
const IDLE_QUERIES = 200;
const MAX_SLOWDOWN = 20;
/** Ten times the input should take about ten times as long. */
const MAX_GROWTH = 12;
const SMALL_HEAP = { NODE_OPTIONS: '--max-old-space-size=512' };

interface Run {
  /** How long the heavy request took. */
  duration: number;
  /** The slowest of another user's simple queries during that time. */
  slowest: number;
}

interface Figures {
  name: string;
  usual: number;
  full: Run[];
  tenth: Run[];
}

/** Sends simple queries one after another until `isDone`, and returns how long each took. */
async function askUntil(site: Site, isDone: (asked: number) => boolean): Promise<number[]> {
  const samples: number[] = [];
  do {
    const startedAt = performance.now();
    const { viewer } = await site.ask<{ viewer: { id: string } }>(NEIGHBOUR, SIMPLE_QUERY);
    samples.push(performance.now() - startedAt);
    assert.equal(viewer.id, idOf('user', NEIGHBOUR));
    await sleep(PAUSE_MS);
  } while (!isDone(samples.length));
  return samples;
}

async function timeRun(site: Site, send: Send): Promise<Run> {
  const startedAt = performance.now();
  let duration: number | undefined;
  const [check, samples] = await Promise.all([
    send().finally(() => (duration = performance.now() - startedAt)),
    askUntil(site, () => duration !== undefined),
  ]);
  check();
  return { duration: duration ?? NaN, slowest: Math.max(...samples) };
}

async function measureSite(
  env: { DATA_DIR: string; DATABASE_URL?: string },
  requests: HeavyRequest[],
  { users, runs, share }: NeighbourPlan,
): Promise<Figures[]> {
  const site = await Site.startWith({ ...env, ...SMALL_HEAP });
  await askUntil(site, (asked) => asked >= WARM_UP_QUERIES);
  const usual = median(await askUntil(site, (asked) => asked >= IDLE_QUERIES));

  const all: Figures[] = [];
  for (const request of requests) {
    announce(`Measuring the neighbour of: ${request.name}`);
    const figures: Figures = { name: request.name, usual, full: [], tenth: [] };
    for (let round = 0; round < runs; round += 1) {
      const full = await request.prepare({ site, users, share, run: 2 * round });
      figures.full.push(await timeRun(site, full));
      if (!request.scales) continue;
      const tenth = await request.prepare({ site, users, share: share / 10, run: 2 * round + 1 });
      figures.tenth.push(await timeRun(site, tenth));
    }
    all.push(figures);
  }
  await site.stop();
  return all;
}

function slowdownOf({ name, usual, full }: Figures): Result {
  const waits = full.map(({ slowest }) => slowest);
  const slowdown = median(waits) / usual;
  const duration = median(full.map((run) => run.duration));
  return {
    measure: `${name}: a neighbour's slowest query, to its usual`,
    figure: times(slowdown),
    detail: `${ms(median(waits))} and ${ms(usual)}; worst run ${ms(Math.max(...waits))}; it takes ${ms(duration)}`,
    target: atMost(slowdown, MAX_SLOWDOWN),
  };
}

function growthOf({ name, full, tenth }: Figures): Result {
  const atFull = median(full.map(({ duration }) => duration));
  const atTenth = median(tenth.map(({ duration }) => duration));
  return {
    measure: `${name}: time, full input to a tenth`,
    figure: times(atFull / atTenth),
    detail: `${ms(atFull)} and ${ms(atTenth)}`,
    target: atMost(atFull / atTenth, MAX_GROWTH),
  };
}

async function measurePostgres(
  serverUrl: string,
  plan: NeighbourPlan,
  only: RegExp,
): Promise<Result[]> {
  const requests = ON_POSTGRES.filter(({ name }) => only.test(name));
  if (requests.length === 0) return [];
  announce(`Seeding ${count(plan.users)} users, some with heavy accounts`);
  const { url, client } = await seedDatabase(serverUrl, plan.users, HEAVY_ACCOUNT_STATEMENTS);
  await client.end();

  const figures = await measureSite({ DATABASE_URL: url, DATA_DIR }, requests, plan);
  const scaling = figures.filter(({ tenth }) => tenth.length > 0);
  return [...figures.map(slowdownOf), ...scaling.map(growthOf)];
}

function embeddedName({ name }: HeavyRequest): string {
  return `${name} (embedded)`;
}

async function measureEmbedded(plan: NeighbourPlan, only: RegExp): Promise<Result[]> {
  const requests = ON_EMBEDDED.map((request) => ({
    ...request,
    name: embeddedName(request),
    scales: false,
  })).filter(({ name }) => only.test(name));
  if (requests.length === 0) return [];
  const users = plan.embeddedUsers;
  announce(`Seeding ${count(users)} users in the embedded database`);
  const folder = await seedDataFolder(users, HEAVY_ACCOUNT_STATEMENTS);

  const figures = await measureSite({ DATA_DIR: folder }, requests, { ...plan, users });
  // These have no target, because each holds the database's only connection until it is done.
  const onlyReported = [BACKUP, ...BULK_ACTIONS].map(embeddedName);
  return figures.map((one) =>
    onlyReported.includes(one.name) ? { ...slowdownOf(one), target: undefined } : slowdownOf(one),
  );
}

/** Measures how much a heavy request slows another user's query, and how it scales with input. */
export async function measureNeighbours(
  serverUrl: string,
  plan: NeighbourPlan,
  only: RegExp,
): Promise<Result[]> {
  return [
    ...(await measurePostgres(serverUrl, plan, only)),
    ...(await measureEmbedded(plan, only)),
  ];
}
