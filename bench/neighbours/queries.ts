import assert from 'node:assert/strict';
import { getIntrospectionQuery } from 'graphql';
import { LIMITS } from '../../server/src/platform/graphql/limits';
import { post, type Site } from '../site';
import { heavyAccount } from './heavy-accounts';
import { sendOperation, type HeavyRequest, type Send } from './heavy-request';

const READER = 20;

const SESSION_FIELDS = `id title description timeZone location gameType diceSystem status
  scheduledAt maxPlayers isPublic gameMaster { id displayName }
  seats { id characterName characterClass characterEmblem characterLevel player { id displayName } }`;

const TYPE_FIELDS = `name kind description fields { name description
  args { name description type { name kind } } type { name kind ofType { name kind } } }`;

function aliased(field: string, count: number, fragment: string): string {
  const copies = Array.from({ length: count }, (_, index) => `a${index}: ${field}`);
  const variables = field.includes('$first') ? '($first: Int)' : '';
  return `query ${variables} { ${copies.join(' ')} } ${fragment}`;
}

const largestCounts = new Map<string, number>();

/** Finds the most aliased copies that the site accepts, by trial, so that it follows the limits. */
async function mostCopies(
  site: Site,
  user: number,
  field: string,
  fragment: string,
): Promise<number> {
  let count = largestCounts.get(field) ?? LIMITS.aliases;
  while (!largestCounts.has(field)) {
    const operation = { query: aliased(field, count, fragment), variables: { first: 100 } };
    const answer = await post(`${site.url}/graphql`, JSON.stringify(operation), user);
    if (answer.includes('"LIMIT_EXCEEDED"')) count -= 1;
    else largestCounts.set(field, count);
  }
  return count;
}

async function sendPages(
  site: Site,
  user: number,
  [field, fragment]: [string, string],
  share: number,
): Promise<Send> {
  const count = await mostCopies(site, user, field, fragment);
  const first = Math.round(LIMITS.pageSize * share);
  const operation = { query: aliased(field, count, fragment), variables: { first } };
  return sendOperation<Record<string, { nodes: unknown[] }>>(site, user, operation, (data) => {
    const lengths = Object.values(data).map(({ nodes }) => nodes.length);
    assert.deepEqual(lengths, Array<number>(count).fill(first));
  });
}

export const QUERIES: HeavyRequest[] = [
  {
    name: "A tool's introspection",
    scales: false,
    prepare: ({ site }) =>
      sendOperation<{ __schema: { types: unknown[] } }>(
        site,
        READER,
        { query: getIntrospectionQuery() },
        (data) => assert.ok(data.__schema.types.length > 100),
      ),
  },
  {
    name: 'The most introspection',
    scales: false,
    async prepare({ site }) {
      const field = '__schema { types { ...Type } }';
      const fragment = `fragment Type on __Type { ${TYPE_FIELDS} }`;
      const count = await mostCopies(site, READER, field, fragment);
      const operation = { query: aliased(field, count, fragment) };
      return sendOperation<object>(site, READER, operation, (data) =>
        assert.equal(Object.keys(data).length, count),
      );
    },
  },
  {
    name: 'The costliest query',
    scales: true,
    prepare({ site, share }) {
      const field = 'gameSessions(first: $first) { totalCount nodes { ...Session } }';
      const fragment = `fragment Session on GameSession { ${SESSION_FIELDS} }`;
      return sendPages(site, READER, [field, fragment], share);
    },
  },
  {
    name: 'The largest answer',
    scales: true,
    prepare({ site, share }) {
      const field = 'characters(first: $first) { nodes { notes } }';
      return sendPages(site, heavyAccount(1).user, [field, ''], share);
    },
  },
];
