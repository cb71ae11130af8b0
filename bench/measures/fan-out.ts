import { setTimeout as sleep } from 'node:timers/promises';
import { GCProfiler } from 'node:v8';
import type { Plan } from '../plan';
import { startPeer } from '../programs';
import { atMost, count, ms, times, type Result } from '../report';
import { assertEventMatches, makeMove, openSessions, type Move } from '../seating';
import type { SeededDatabase } from '../seed';
import { post, Site } from '../site';
import { median, p95 } from '../statistics';
import { mapInBatches, Subscriber, type ReceivedMessage } from '../subscriber';

const FEW = 10;
const WARM_UP_JOINS = 5;
/** After this many, a disturbed pair counts too, so that the measure always ends. */
const MAX_RETAKES = 50;
/** Lets what follows a join, such as its notifications, finish before the next thing is timed. */
const SETTLE_MS = 150;

interface TimedDelivery {
  arrivals: ReceivedMessage[];
  /** Each subscriber's delay in milliseconds, from just before the request was sent. */
  delays: number[];
  /** True if this process paused for garbage collection, which inflates the delays. */
  wasDisturbed: boolean;
}

async function timeDelivery(
  audience: Subscriber[],
  cause: () => Promise<unknown>,
): Promise<TimedDelivery> {
  // Emptying the young heap now leaves room for the whole delivery. `npm run bench` exposes `gc`.
  globalThis.gc?.({ type: 'minor' });
  await sleep(SETTLE_MS);
  const listening = Promise.all(audience.map((subscriber) => subscriber.next()));
  const collections = new GCProfiler();
  collections.start();
  const startedAt = performance.now();
  await cause();
  const arrivals = await listening;
  const wasDisturbed = collections.stop().statistics.length > 0;
  return { arrivals, delays: arrivals.map(({ at }) => at - startedAt), wasDisturbed };
}

/** The session under test. Each join uses a new user, because joins are rate-limited per user. */
class WatchedSession {
  private joiner: number;

  constructor(
    private readonly site: Site,
    private readonly id: string,
    firstJoiner: number,
  ) {
    this.joiner = firstJoiner;
  }

  watchers(total: number): Promise<Subscriber[]> {
    return mapInBatches(total, (index) =>
      Subscriber.watchRoster(this.site.url, index + 2, this.id),
    );
  }

  /** Returns the join's delivery times, and how many SQL statements it took. */
  async joinAndLeave(audience: Subscriber[]): Promise<TimedDelivery & { statements: number }> {
    const user = this.joiner++;
    // A user's first request in ten minutes runs an extra statement, so get that out of the way.
    await this.site.ask(user, { query: '{ viewer { id } }' });
    await sleep(SETTLE_MS);
    const before = await this.site.metric('cotton_tree_sql_statements_total');
    const delivery = await this.move(audience, { kind: 'JOINED', user, id: this.id });
    await sleep(SETTLE_MS);
    const after = await this.site.metric('cotton_tree_sql_statements_total');
    await this.move(audience, { kind: 'LEFT', user, id: this.id });
    return { ...delivery, statements: after - before };
  }

  private async move(audience: Subscriber[], move: Move): Promise<TimedDelivery> {
    const delivery = await timeDelivery(audience, () => makeMove(this.site, move));
    for (const arrival of delivery.arrivals) assertEventMatches(arrival, move);
    return delivery;
  }
}

function closeAll(audience: Subscriber[]): Promise<unknown> {
  return Promise.all(audience.map((subscriber) => subscriber.close()));
}

export async function measureFanOut(database: SeededDatabase, plan: Plan): Promise<Result[]> {
  const site = await Site.start(database.url);
  const bareWs = await startPeer('bare-ws');
  const [id = ''] = await openSessions(database, 1);
  const session = new WatchedSession(site, id, plan.subscribers + 2);

  const few = await session.watchers(FEW);
  const statementsForFew: number[] = [];
  for (let join = 0; join < WARM_UP_JOINS; join += 1) {
    statementsForFew.push((await session.joinAndLeave(few)).statements);
  }
  await closeAll(few);

  const audience = await session.watchers(plan.subscribers);
  const bareAudience = await mapInBatches(plan.subscribers, () =>
    Subscriber.connect(bareWs.url, 1),
  );
  const ourDelays: number[][] = [];
  const bareDelays: number[][] = [];
  const statementsForMany: number[] = [];
  let disturbed = 0;
  for (let join = 0; ourDelays.length < plan.joins; join += 1) {
    const ours = await session.joinAndLeave(audience);
    const sameMessage = String(ours.arrivals[0]?.message);
    const bare = await timeDelivery(bareAudience, () => post(bareWs.url, sameMessage));
    if (join < WARM_UP_JOINS) continue;
    if (ours.wasDisturbed || bare.wasDisturbed) {
      disturbed += 1;
      if (disturbed <= MAX_RETAKES) continue;
    }
    ourDelays.push(ours.delays);
    bareDelays.push(bare.delays);
    statementsForMany.push(ours.statements);
  }
  await closeAll([...audience, ...bareAudience]);
  await Promise.all([site.stop(), bareWs.stop()]);

  const [ours, bare] = [ourDelays.flat(), bareDelays.flat()];
  const ratio = p95(ours) / p95(bare);
  // Take the minimum, because the job queue's polling adds to some counts.
  const [forMany, forFew] = [Math.min(...statementsForMany), Math.min(...statementsForFew)];
  return [
    {
      measure: `A join reaching ${count(plan.subscribers)} subscribers: p95, to bare ws`,
      figure: times(ratio),
      detail: `${ms(p95(ours))} and ${ms(p95(bare))}; medians ${ms(median(ours))} and ${ms(median(bare))}; ${disturbed} pairs disturbed`,
      target: atMost(ratio, 5),
    },
    {
      measure: `SQL for that join, to the same with ${FEW} subscribers`,
      figure: times(forMany / forFew),
      detail: `${forMany} and ${forFew} statements`,
      target: atMost(forMany / forFew, 1),
    },
  ];
}
