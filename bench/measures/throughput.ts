import assert from 'node:assert/strict';
import autocannon from 'autocannon';
import { startPostGraphile } from '../peers/postgraphile';
import type { Plan } from '../plan';
import { startPeer } from '../programs';
import { count, times, type Result } from '../report';
import type { SeededDatabase } from '../seed';
import { dataOf, headersFor, post, Site } from '../site';
import { median, rotated } from '../statistics';

const CONNECTIONS = 16;
const PLAYER = 2;

const OUR_QUERY = `{
  gameSessions(first: 20, order: LATEST_FIRST, filter: { isPublic: true }) {
    nodes {
      id title scheduledAt status maxPlayers
      gameMaster { id displayName }
      seats { characterName characterClass characterLevel player { id displayName } }
    }
  }
}`;

const POSTGRAPHILE_QUERY = `{
  gameSessions: allGameSessions(
    first: 20, orderBy: [SCHEDULED_AT_DESC, ID_DESC], condition: { isPublic: true }
  ) {
    nodes {
      id title scheduledAt status maxPlayers
      gameMaster: userByGameMasterId { id displayName }
      seats: seatsByGameSessionIdList(orderBy: JOIN_ORDER_ASC) {
        characterName characterClass characterLevel player: userByPlayerId { id displayName }
      }
    }
  }
}`;

interface Contender {
  url: string;
  body: string;
  answer: string;
  rates: number[];
}

async function prepareContender(
  { url: origin }: { url: string },
  query: string,
): Promise<Contender> {
  const [url, body] = [`${origin}/graphql`, JSON.stringify({ query })];
  return { url, body, answer: await post(url, body, PLAYER), rates: [] };
}

/** The sessions in an answer, with times as numbers because each server writes them its own way. */
function sessionsOf({ answer }: Contender): object[] {
  const { nodes } = dataOf<{ gameSessions: { nodes: { scheduledAt: string }[] } }>(
    answer,
  ).gameSessions;
  assert.equal(nodes.length, 20);
  return nodes.map((node) => ({ ...node, scheduledAt: Date.parse(node.scheduledAt) }));
}

async function requestsPerSecond(
  { url, body, answer }: Contender,
  seconds: number,
): Promise<number> {
  const result = await autocannon({
    url,
    body,
    method: 'POST',
    headers: headersFor(PLAYER),
    connections: CONNECTIONS,
    duration: seconds,
    expectBody: answer,
  });
  assert.equal(result.errors + result.non2xx + result.mismatches, 0, `Wrong answers from ${url}`);
  return result.requests.total / result.duration;
}

/** Takes the median of the rounds' ratios, which a slow spell on the machine affects least. */
function ratioOf(ours: Contender, peer: Contender): { ratio: number; detail: string } {
  const ratios = ours.rates.map((rate, round) => rate / (peer.rates[round] ?? NaN));
  const spread = `${times(Math.min(...ratios))} to ${times(Math.max(...ratios))}`;
  return {
    ratio: median(ratios),
    detail: `${count(median(ours.rates))} and ${count(median(peer.rates))} requests/s; rounds ${spread}`,
  };
}

export async function measureThroughput(
  { url }: SeededDatabase,
  plan: Plan,
): Promise<{ results: Result[]; ratio: number }> {
  const site = await Site.start(url);
  const postgraphile = await startPostGraphile(url);
  const bareHttp = await startPeer('bare-http', { DATABASE_URL: url });
  const ours = await prepareContender(site, OUR_QUERY);
  const peer = await prepareContender(postgraphile, POSTGRAPHILE_QUERY);
  const bare = await prepareContender(bareHttp, OUR_QUERY);
  assert.deepEqual(sessionsOf(ours), sessionsOf(peer));
  assert.deepEqual(sessionsOf(ours), sessionsOf(bare));

  const contenders = [ours, peer, bare];
  for (const warming of contenders) await requestsPerSecond(warming, 4 * plan.secondsPerRound);
  for (let round = 0; round < plan.rounds; round += 1) {
    for (const contender of rotated(contenders, round)) {
      contender.rates.push(await requestsPerSecond(contender, plan.secondsPerRound));
    }
  }
  await Promise.all([site, postgraphile, bareHttp].map((program) => program.stop()));

  const { ratio, detail } = ratioOf(ours, peer);
  const share = ratioOf(ours, bare);
  const results = [
    {
      measure: '20 sessions with rosters, to PostGraphile',
      figure: times(ratio),
      detail,
      target: { text: '≥ 1×', isMet: ratio >= 1 },
    },
    { measure: 'The same, to bare http', figure: times(share.ratio), detail: share.detail },
  ];
  return { results, ratio };
}
