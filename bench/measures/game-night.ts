import { setTimeout as sleep } from 'node:timers/promises';
import type { Client } from 'pg';
import { BusyTable, DEEDS, PEOPLE_AT_A_TABLE } from '../game-night/busy-table';
import type { GameNightPlan } from '../plan';
import { announce, atMost, count, ms, times, type Result } from '../report';
import { seedDatabase, seedDataFolder } from '../seed';
import { Site } from '../site';
import { median, p95 } from '../statistics';

const USERS = 1000;
const STATEMENTS = 'cotton_tree_sql_statements_total';

async function seatTables(site: Site, total: number): Promise<BusyTable[]> {
  const tables: BusyTable[] = [];
  while (tables.length < total) {
    const table = await BusyTable.create(site, tables.length);
    for (let person = 0; person < PEOPLE_AT_A_TABLE; person += 1) await table.openScreen();
    tables.push(table);
  }
  return tables;
}

/** Each table acts at a steady pace, starting at its own moment. Returns every action's wait. */
async function play(tables: BusyTable[], actionsEach: number, paceMs: number): Promise<number[]> {
  const startedAt = performance.now();
  const waits: number[] = [];
  async function playAt(table: BusyTable, place: number): Promise<void> {
    for (let action = 0; action < actionsEach; action += 1) {
      const dueAt = startedAt + (action + place / tables.length) * paceMs;
      await sleep(Math.max(0, dueAt - performance.now()));
      waits.push((await table.perform(DEEDS[(action + place) % DEEDS.length] ?? 'roll')).wait);
    }
  }
  await Promise.all(tables.map(playAt));
  return waits;
}

async function measureLoad(
  site: Site,
  plan: GameNightPlan,
  name: string,
  limit: number,
): Promise<Result> {
  const { tables: total, actionsEach, paceMs } = plan;
  announce(`Measuring a game night ${name}`);
  const tables = await seatTables(site, total);
  const few = tables.slice(0, total / 10);
  await play(tables, DEEDS.length, paceMs);
  const quiet = await play(few, actionsEach, paceMs);
  const busy = await play(tables, actionsEach, paceMs);
  await Promise.all(tables.map((table) => table.closeScreens()));

  const ratio = p95(busy) / p95(quiet);
  return {
    measure: `An action reaching every screen ${name}: p95 with ${total} busy tables, to ${few.length}`,
    figure: times(ratio),
    detail: `${ms(p95(busy))} and ${ms(p95(quiet))}; medians ${ms(median(busy))} and ${ms(median(quiet))}`,
    target: atMost(ratio, limit),
  };
}

async function measureCosts(site: Site, number: number): Promise<Result[]> {
  const table = await BusyTable.create(site, number);
  const statementsOf = async (work: () => Promise<unknown>): Promise<number> => {
    const samples: number[] = [];
    for (let round = 0; round < 5; round += 1) {
      const before = await site.metric(STATEMENTS);
      await work();
      samples.push((await site.metric(STATEMENTS)) - before);
    }
    return median(samples);
  };
  const roll = await statementsOf(() => table.perform('roll'));
  for (let person = 0; person < PEOPLE_AT_A_TABLE; person += 1) await table.openScreen();
  const { bytes } = await table.perform('hp');
  await table.closeScreens();

  return [
    {
      measure: 'An HP change: bytes to each screen',
      figure: count(bytes),
      detail: 'the largest of five',
      target: atMost(bytes, 3000, ''),
    },
    {
      measure: 'A skill roll: SQL statements',
      figure: count(roll),
      detail: 'the whole request, with no screen open',
      target: atMost(roll, 6, ''),
    },
  ];
}

/** Copies a table's one roll and one message until its feed has this many entries. */
async function fillFeed(client: Client, table: BusyTable, entries: number): Promise<void> {
  const copies = 'generate_series(2, $2::int / 2) AS n WHERE game_session_id = $1';
  const earlier = "created_at - n * interval '1 second'";
  const columns = 'game_session_id, roller_id, label, plan, outcome, is_secret';
  await client.query(
    `INSERT INTO rolls (${columns}, created_at) SELECT ${columns}, ${earlier} FROM rolls, ${copies}`,
    [table.id, entries],
  );
  await client.query(
    `INSERT INTO messages (game_session_id, author_id, body, created_at)
     SELECT game_session_id, author_id, body, ${earlier} FROM messages, ${copies}`,
    [table.id, entries],
  );
  await client.query('ANALYZE rolls, messages');
}

async function measureOpening(site: Site, client: Client, plan: GameNightPlan): Promise<Result> {
  const fresh = await BusyTable.create(site, plan.tables + 1);
  const long = await BusyTable.create(site, plan.tables + 2);
  for (const deed of ['roll', 'speech'] as const) await long.perform(deed);
  await fillFeed(client, long, plan.feedEntries);

  const waits = new Map([fresh, long].map((table) => [table, [] as number[]]));
  for (let round = 0; round < plan.openings; round += 1) {
    for (const [table, samples] of waits) {
      samples.push(await table.openScreen());
      await table.closeScreens();
      await sleep(20);
    }
  }
  const [atFresh = NaN, atLong = NaN] = [...waits.values()].map(median);
  return {
    measure: `Opening a table with ${count(plan.feedEntries)} entries, to a new one`,
    figure: times(atLong / atFresh),
    detail: `${ms(atLong)} and ${ms(atFresh)}`,
    target: atMost(atLong / atFresh, 1.5),
  };
}

export async function measureGameNight(serverUrl: string, plan: GameNightPlan): Promise<Result[]> {
  const { url, client } = await seedDatabase(serverUrl, USERS);
  const site = await Site.start(url);
  const results = [
    await measureLoad(site, plan, 'on PostgreSQL', 2),
    ...(await measureCosts(site, plan.tables)),
    await measureOpening(site, client, plan),
  ];
  await Promise.all([site.stop(), client.end()]);

  const embedded = await Site.startWith({ DATA_DIR: await seedDataFolder(USERS, []) });
  results.push(await measureLoad(embedded, plan, 'on the embedded database', 3));
  await embedded.stop();
  return results;
}
