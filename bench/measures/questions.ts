import assert from 'node:assert/strict';
import { enumValueOf, TYPE_NAMES } from '../../rules/bulk-queries';
import type { QueryState } from '../../rules/query-state';
import {
  READY_QUESTION_NAMES,
  READY_QUESTIONS,
  type ReadyQuestion,
} from '../../rules/ready-questions';
import { pick } from '../../server/src/platform/pick';
import type { Plan } from '../plan';
import { atMost, ms, times, type Result } from '../report';
import { ADMIN, type SeededDatabase } from '../seed';
import { Site, type Operation } from '../site';
import { median, rotated } from '../statistics';
import { webOperation } from '../web-operations';
import { CLUB_STATEMENTS, HAND_WRITTEN, TIME_ZONE } from './question-sql';

const WARM_UP_ROUNDS = 4;

const TITLES: Record<ReadyQuestion, string> = {
  neverPlayed: 'Never played or hosted',
  notSeen: 'Not come for 60 days',
  noShows: 'No-shows',
  classesPlayed: 'Classes played',
  cancellingHosts: 'Hosts who cancel',
  freeSeats: 'Free seats next week',
  playersByMonth: 'Players by month',
};

type Row = Record<string, unknown>;

interface Answer {
  rows?: { totalCount: number; nodes: Row[] };
  groups?: (Row & { keys: string[] })[];
}

interface Club {
  database: SeededDatabase;
  site: Site;
}

/** Returns the request that the question's page makes. */
function operationOf({
  subject,
  filter,
  groupBy,
  period,
  count,
  orderBy,
  direction,
}: QueryState): Operation {
  if (groupBy.length === 0) {
    const variables = { filter, orderBy: enumValueOf(orderBy), direction, first: 50 };
    return { query: webOperation(`${TYPE_NAMES[subject]}Rows`), variables };
  }
  const grouping = { groupBy: groupBy.map(enumValueOf), period, timeZone: TIME_ZONE };
  return {
    query: webOperation(`${TYPE_NAMES[subject]}Summary`),
    variables: { filter, ...grouping, countsPeople: count === 'people' },
  };
}

async function assertSameAnswer({ site, database }: Club, name: ReadyQuestion): Promise<void> {
  const question: QueryState = READY_QUESTIONS[name];
  const ask = async (): Promise<Row[]> => {
    const { rows, groups = [] } = await site.ask<Answer>(ADMIN, operationOf(question));
    return (
      rows?.nodes.map((row) => ({ ...row, total: rows.totalCount })) ??
      groups.map((group) => ({ ...group, key: group.keys[0] }))
    );
  };
  const compared =
    question.groupBy.length > 0
      ? ['key', 'count', 'peopleCount']
      : ['id', 'total', ...question.columns];
  const asText = (rows: Row[]): string => JSON.stringify(rows.map((row) => pick(row, compared)));

  // A row can cross a relative date between two statements, so the site is asked before and after.
  const before = asText(await ask());
  const { rows } = await database.client.query<Row>(HAND_WRITTEN[name]);
  const after = asText(await ask());
  assert.ok(rows.length > 0, `Nothing answers ${name}`);
  assert.ok([before, after].includes(asText(rows)), `The answers to ${name} differ`);
}

/** Runs each in turn, round after round, and returns their median times. */
async function medianTimes(work: (() => Promise<unknown>)[], rounds: number): Promise<number[]> {
  const runs = work.map((run) => ({ run, samples: [] as number[] }));
  for (let round = 0; round < WARM_UP_ROUNDS + rounds; round += 1) {
    for (const { run, samples } of rotated(runs, round)) {
      const startedAt = performance.now();
      await run();
      samples.push(performance.now() - startedAt);
    }
  }
  return runs.map(({ samples }) => median(samples.slice(WARM_UP_ROUNDS)));
}

async function prepare(database: SeededDatabase): Promise<Club> {
  for (const statement of CLUB_STATEMENTS) await database.client.query(statement);
  // The site turns this off for itself, and it would only slow the hand-written SQL.
  await database.client.query('SET jit = off');
  return { database, site: await Site.start(database.url) };
}

/** This changes both databases, so it must follow the measures that expect the plain seed. */
export async function measureQuestions(
  full: SeededDatabase,
  tenth: SeededDatabase,
  plan: Plan,
): Promise<Result[]> {
  const [large, small] = [await prepare(full), await prepare(tenth)];
  const results: Result[] = [];
  for (const name of READY_QUESTION_NAMES) {
    for (const club of [large, small]) await assertSameAnswer(club, name);
    const operation = operationOf(READY_QUESTIONS[name]);
    const [ours = NaN, byHand = NaN, atTenth = NaN] = await medianTimes(
      [
        () => large.site.ask(ADMIN, operation),
        () => full.client.query(HAND_WRITTEN[name]),
        () => small.site.ask(ADMIN, operation),
      ],
      plan.samplesPerQuestion,
    );
    results.push(
      {
        measure: `${TITLES[name]}: time, to hand-written SQL`,
        figure: times(ours / byHand),
        detail: `${ms(ours)} and ${ms(byHand)}`,
        target: atMost(ours / byHand, 3),
      },
      {
        measure: `${TITLES[name]}: how much slower with ten times the data`,
        figure: times(ours / atTenth),
        detail: `${ms(ours)} and ${ms(atTenth)}`,
        target: atMost(ours / atTenth, 10),
      },
    );
  }
  await Promise.all([large.site.stop(), small.site.stop()]);
  return results;
}
