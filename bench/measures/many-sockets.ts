import type { Plan } from '../plan';
import { atMost, count, times, type Result } from '../report';
import { assertEventMatches, makeMove, openSessions, type Move } from '../seating';
import type { SeededDatabase } from '../seed';
import { Site } from '../site';
import { mapInBatches, Subscriber } from '../subscriber';

const SOCKETS_PER_SESSION = 10;

type Pair = [Site, Site];

/** Connects everyone, changes every roster twice, and returns the larger process's memory in MB. */
async function playRound(sites: Pair, sessionIds: string[], firstJoiner: number): Promise<number> {
  const siteFor = (index: number): Site => sites[index % 2 === 0 ? 0 : 1];
  const sessionOf = (socket: number): number => Math.floor(socket / SOCKETS_PER_SESSION);
  const subscribers = await mapInBatches(sessionIds.length * SOCKETS_PER_SESSION, (index) =>
    Subscriber.watchRoster(siteFor(index).url, index + 2, sessionIds[sessionOf(index)] ?? ''),
  );

  for (const kind of ['JOINED', 'LEFT'] as const) {
    await mapInBatches(sessionIds.length, async (session) => {
      const move: Move = { kind, user: firstJoiner + session, id: sessionIds[session] ?? '' };
      await makeMove(siteFor(session), move);
      const first = session * SOCKETS_PER_SESSION;
      for (const subscriber of subscribers.slice(first, first + SOCKETS_PER_SESSION)) {
        assertEventMatches(await subscriber.next(), move);
      }
    });
  }

  const megabytes = await Promise.all(sites.map((site) => site.megabytes()));
  await Promise.all(subscribers.map((subscriber) => subscriber.close()));
  return Math.max(...megabytes);
}

export async function measureManySockets(database: SeededDatabase, plan: Plan): Promise<Result[]> {
  const sites: Pair = [await Site.start(database.url), await Site.start(database.url)];
  const sessionIds = await openSessions(database, plan.sockets / SOCKETS_PER_SESSION);
  const memory: number[] = [];
  // The first round connects, and each of the others reconnects.
  for (let round = 0; round <= plan.reconnections; round += 1) {
    memory.push(await playRound(sites, sessionIds, 2 + round * sessionIds.length));
  }
  await Promise.all(sites.map((site) => site.stop()));

  const peak = Math.max(...memory);
  const half = Math.ceil(memory.length / 2);
  const growth = Math.max(...memory.slice(half)) / Math.max(...memory.slice(0, half));
  return [
    {
      measure: `${count(plan.sockets)} sockets, ${count(sessionIds.length)} sessions, two processes: memory`,
      figure: `${count(peak)} MB`,
      detail: `all ${count(2 * plan.sockets * memory.length)} events arrived`,
      target: atMost(peak, 600, ' MB'),
    },
    {
      measure: `The same over ${plan.reconnections} reconnections: later peak to earlier`,
      figure: times(growth),
      detail: `${memory.map(count).join(' ')} MB`,
      target: atMost(growth, 1.05),
    },
  ];
}
