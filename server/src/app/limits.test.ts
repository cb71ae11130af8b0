import { getIntrospectionQuery } from 'graphql';
import { createSession, type Player } from '../../test/factories';
import { ROSTER_CHANGED } from '../../test/operations';
import { useTestSite } from '../../test/test-site';
import { socketClient } from '../../test/watcher';

const site = useTestSite();
let player: Player;
let id: string;
beforeEach(async () => {
  player = await site.player();
  id = await createSession(player);
});

const repeat = (count: number, part: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => part(index)).join(' ');
const exceeded = (limit: string) => [{ extensions: { code: 'LIMIT_EXCEEDED', limit } }];
const SHEETS = 'seats { player { characters(first: $first) { nodes { skills { name } } } } }';

describe.each([
  ['lines', `${'\n'.repeat(1000)} id`, 1],
  ['tokens', repeat(2001, () => 'id'), 1],
  ['aliases', repeat(31, (index) => `a${index}: id`), 1],
  ['pageSize', 'id', 101],
  ['cost', `${SHEETS} a: ${SHEETS} b: ${SHEETS} c: ${SHEETS}`, 100],
])('too much of %s', (limit, selection, first) => {
  const fields = `{ gameMaster { characters(first: $first) { totalCount } } ${selection} }`;

  test('is refused by name over HTTP', async () => {
    const answer = await player.send(
      `query ($id: ID!, $first: Int) { gameSession(id: $id) ${fields} }`,
      { id, first },
    );
    expect(answer).toMatchObject({ status: 400, errors: exceeded(limit) });
  });

  test('is refused by name on a socket', async () => {
    const query = `subscription ($id: ID!, $first: Int) { rosterChanged(gameSessionId: $id) { gameSession ${fields} } }`;
    expect(await player.watch(query, { id, first }).ending()).toMatchObject({
      errors: exceeded(limit),
    });
  });
});

test('cost follows the page size, also as a variable, so a small page of the same query passes', async () => {
  const query = `query ($first: Int = 100) { gameSessions { nodes { ${SHEETS} } } }`;
  expect((await player.send(query)).errors).toMatchObject(exceeded('cost'));
  expect((await player.send(query, { first: 2 })).errors).toBeUndefined();
});

test('fragments that double at every step are measured without being expanded', async () => {
  const fragments = repeat(
    40,
    (index) => `fragment F${index} on User { ...F${index + 1} ...F${index + 1} }`,
  );
  const { errors } = await player.send(
    `{ viewer { ...F0 } } ${fragments} fragment F40 on User { a: id }`,
  );
  expect(errors).toMatchObject(exceeded('aliases'));
});

test('a query that could only produce thousands of denials is refused before it runs', async () => {
  const { errors } = await player.send(
    `{ gameSessions(first: 100) { nodes { seats { player { ${repeat(10, () => 'email')} } } } } }`,
  );
  expect(errors).toMatchObject(exceeded('cost'));
});

test('a document that is too long is refused unread', async () => {
  const { errors } = await player.send(`{ viewer { id } } # ${'x'.repeat(50_000)}`);
  expect(errors).toMatchObject(exceeded('documentLength'));
});

test('introspection passes the limits', async () => {
  expect((await site.visitor().ask(getIntrospectionQuery())).queryType.name).toBe('Query');
});

test('a body or socket message that is too large is refused', async () => {
  const query = `{ viewer { id } } # ${'x'.repeat(262_144)}`;
  expect(await player.send(query)).toMatchObject({ status: 413, errors: exceeded('bodyBytes') });
  expect(await player.watch(query.slice(0, 33_000)).ending()).toMatchObject({ closed: 1009 });
});

test('an import and an admin have larger limits on the body, but have them', async () => {
  const query = 'mutation ($json: String!) { importCharacter(json: $json) { __typename } }';
  expect(await player.send(query, { json: 'x'.repeat(4_194_304) })).toMatchObject({
    status: 413,
    errors: exceeded('importBodyBytes'),
  });
  const admin = await site.player('ADMIN');
  expect(await admin.send(query, { json: 'x'.repeat(8_388_608) })).toMatchObject({
    status: 413,
    errors: exceeded('adminBodyBytes'),
  });
});

test("a user's twenty-first socket is turned away, and nobody else's is", async () => {
  const watchers = Array.from({ length: 20 }, () => player.watch(ROSTER_CHANGED, { id }));
  await Promise.all(watchers.map((watcher) => watcher.next()));
  expect(await player.watch(ROSTER_CHANGED, { id }).ending()).toEqual({
    closed: 1013,
    reason: 'Limit exceeded: at most 20 open sockets for one user.',
  });
  expect(await (await site.player()).watch(ROSTER_CHANGED, { id }).next()).toMatchObject({
    kind: 'SNAPSHOT',
  });
});

test("a user's fifty-first subscription is refused, on whichever socket", async () => {
  const client = socketClient(site.url, { cookie: player.cookie });
  for (let count = 0; count < 50; count += 1) {
    await client.iterate({ query: ROSTER_CHANGED, variables: { id } }).next();
  }
  expect(await player.watch(ROSTER_CHANGED, { id }).ending()).toMatchObject({
    errors: exceeded('subscriptions'),
  });
  await client.dispose();
});
