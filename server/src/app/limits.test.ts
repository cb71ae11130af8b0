import { getIntrospectionQuery, graphqlSync } from 'graphql';
import { createCharacter, createSession, type Player } from '../../test/factories';
import { ROSTER_CHANGED } from '../../test/operations';
import { useTestSite } from '../../test/test-site';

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
  ['nameLength', `${'a'.repeat(101)}: id`, 1],
  ['nesting', `${'... {'.repeat(121)} id ${'}'.repeat(121)}`, 1],
  ['repetition', repeat(1900, () => 'id'), 1],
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

describe('introspection', () => {
  const everything = {
    specifiedByUrl: true,
    directiveIsRepeatable: true,
    schemaDescription: true,
    inputValueDeprecation: true,
    oneOf: true,
  };

  test.each([{}, everything])('as tools ask for it gives the whole schema: %j', async (options) => {
    const query = getIntrospectionQuery(options);
    const { data } = await site.visitor().send(query);
    expect(data).toEqual(graphqlSync({ schema: site.schema, source: query }).data);
  });

  test.each([
    [
      '__schema',
      'types { fields { type { ofType { fields { name description args { name } } } } } }',
    ],
    ['__type(name: "Mutation")', `fields { ...Doubled0 }`],
  ])('of %s in 30 aliases is refused', async (field, selection) => {
    const doubled = selection.includes('Doubled')
      ? `${repeat(30, (n) => `fragment Doubled${n} on __Field { ...Doubled${n + 1} ...Doubled${n + 1} }`)}
         fragment Doubled30 on __Field { name }`
      : '';
    const type = field === '__schema' ? '__Schema' : '__Type';
    const query = `{ ${repeat(30, (n) => `a${n}: ${field} { ...F }`)} }
      fragment F on ${type} { ${selection} } ${doubled}`;
    expect(await site.visitor().send(query)).toMatchObject({
      status: 400,
      errors: exceeded('cost'),
    });
  });
});

describe('bad variables', () => {
  const SIGN_IN = 'mutation ($input: SignInInput!) { signIn(input: $input) { __typename } }';
  const unknownKeys = Object.fromEntries(Array.from({ length: 2000 }, (_, n) => [`k${n}`, 0]));
  const nested = (depth: number) => `${'['.repeat(depth)}${']'.repeat(depth)}`;

  async function request(path: string, init: RequestInit = {}) {
    const headers = { 'content-type': 'application/json', cookie: player.cookie, ...init.headers };
    const response = await fetch(`${site.url}/graphql${path}`, { ...init, headers });
    return { status: response.status, ...JSON.parse(await response.text()) };
  }

  test('a huge value beside 2,000 unknown keys gets one short error that names the first', async () => {
    const input = { email: 'x'.repeat(230_000), password: 'secret', ...unknownKeys };
    const { status, errors } = await site.visitor().send(SIGN_IN, { input });
    expect(status).toBe(400);
    expect(errors).toMatchObject([
      {
        message: expect.stringContaining('Field "k0" is not defined by type "SignInInput".'),
        extensions: { code: 'BAD_USER_INPUT' },
      },
    ]);
    expect(JSON.stringify(errors).length).toBeLessThan(600);
  });

  test.each([
    [19_000, { code: 'BAD_USER_INPUT' }],
    [20_000, { code: 'LIMIT_EXCEEDED', limit: 'jsonValues' }],
  ])('%d wrongly typed members get one error', async (length, extensions) => {
    const query = 'query ($ids: [ID!]) { queryUsers(filter: { id: $ids }) { totalCount } }';
    const answer = await site.visitor().send(query, { ids: Array(length).fill(true) });
    expect(answer).toMatchObject({ status: 400, errors: [{ extensions }] });
  });

  test('deep nesting is refused in a body, in a URL and on a socket', async () => {
    const refused = { status: 400, errors: exceeded('jsonDepth') };
    const body = `{"query":"{__typename}","extensions":${nested(100_000)}}`;
    expect(await request('', { method: 'POST', body })).toMatchObject(refused);
    expect(await request(`?query={__typename}&variables={"a":${nested(5000)}}`)).toMatchObject(
      refused,
    );
    const watcher = player.watch(ROSTER_CHANGED, { id, unused: JSON.parse(nested(100)) });
    expect(await watcher.ending()).toMatchObject({ errors: exceeded('jsonDepth') });
  });

  test('a URL and a socket get one short error too', async () => {
    const variables = { id: { text: 'x'.repeat(10_000) } };
    const query = 'query ($id: ID!) { gameSession(id: $id) { id } }';
    const parameters = new URLSearchParams({ query, variables: JSON.stringify(variables) });
    const answers = [
      await request(`?${parameters.toString()}`),
      await player.watch(ROSTER_CHANGED, variables).ending(),
    ];
    for (const answer of answers) {
      expect(answer).toMatchObject({ errors: [{ extensions: { code: 'BAD_USER_INPUT' } }] });
      expect(JSON.stringify(answer).length).toBeLessThan(600);
    }
  });

  test('a null for an argument that has a default is the sender’s mistake', async () => {
    const query = 'query ($skip: Boolean = true) { viewer { id @skip(if: $skip) } }';
    expect((await player.send(query, { skip: null })).errors).toMatchObject([
      { extensions: { code: 'BAD_USER_INPUT' } },
    ]);
  });

  test('neither another encoding nor a thousand parameters gets a request past the checks', async () => {
    const headers = { 'content-type': 'application/json; charset=utf-16le' };
    const body = Buffer.from('{"query":"{__typename}"}', 'utf16le');
    expect(await request('', { method: 'POST', headers, body })).toMatchObject({ status: 415 });
    const query = `{${'a'.repeat(101)}:__typename}`;
    expect(await request(`?${'a&'.repeat(1001)}query=${query}`)).toMatchObject({
      errors: exceeded('nameLength'),
    });
  });
});

test('an answer has ten errors at most, and says how many more there were', async () => {
  const badPages = repeat(30, (n) => `a${n}: characters(first: 1, after: "?") { totalCount }`);
  const { errors } = await player.send(`{ viewer { ${badPages} } }`);
  expect(errors).toHaveLength(10);
  expect(errors?.at(-1)?.extensions).toMatchObject({ code: 'BAD_USER_INPUT', omittedErrors: 20 });
});

test('every denied field has its error, however many there are', async () => {
  const { errors } = await site.visitor().send(`{ ${repeat(30, (n) => `a${n}: signIns { id }`)} }`);
  expect(errors?.map(({ extensions }) => extensions?.code)).toEqual(
    Array(30).fill('UNAUTHENTICATED'),
  );
});

test.each([
  ['a list of zeros', `[${'0,'.repeat(2_000_000)}0]`],
  ['deep nesting', '['.repeat(4_000_000)],
])('a character file that is 4 MB of %s is refused unparsed', async (_name, json) => {
  const query =
    'mutation ($json: String!) { importCharacter(json: $json) { userErrors { messageKey } } }';
  expect(await player.ask(query, { json })).toEqual({
    userErrors: [{ messageKey: 'fileTooComplex' }],
  });
});

test('a large variable costs again for each field that reads it', async () => {
  const imports = repeat(30, (n) => `a${n}: importCharacter(json: $json) { __typename }`);
  const answer = await player.send(`mutation ($json: String!) { ${imports} }`, {
    json: ' '.repeat(1_000_000),
  });
  expect(answer.errors).toMatchObject(exceeded('cost'));
});

describe('a text that is longer than any cost assumed', () => {
  const NOTES = `{ ${repeat(30, (n) => `a${n}: notes`)} }`;
  const refused = { data: null, errors: exceeded('answerBytes') };
  let characterId: string;
  beforeEach(async () => {
    characterId = await createCharacter(player);
    await site.sql("UPDATE characters SET notes = repeat('x', 300000) WHERE id = $1", [
      characterId,
    ]);
  });

  test('is served once, and refused where a query would repeat it past the limit', async () => {
    const once = await player.ask('{ characters { nodes { notes } } }');
    expect(once.nodes[0].notes).toHaveLength(300_000);
    // The third time, the query is compiled.
    for (let time = 0; time < 4; time += 1) {
      expect(await player.send(`{ characters { nodes ${NOTES} } }`)).toMatchObject(refused);
    }
  });

  test("is refused in a mutation's payload, which says that the change was made", async () => {
    const answer = await player.send(
      `mutation ($id: ID!) { renameCharacter(characterId: $id, name: "Renamed") { character ${NOTES} } }`,
      { id: characterId },
    );
    expect(answer).toMatchObject(refused);
    expect(answer.errors?.[0]?.message).toContain('The mutation did run');
    expect(await site.count("characters WHERE name = 'Renamed'")).toBe(1);
  });

  test('is refused, and not cut short, in the answer to a mutation with an Idempotency-Key', async () => {
    const client = site.visitor({ cookie: player.cookie, 'idempotency-key': 'long answer' });
    const query = `mutation { updateProfile(input: {}) { user { characters { nodes ${NOTES} } } } }`;
    expect(await client.send(query)).toMatchObject(refused);
    expect(await client.send(query)).toMatchObject(refused);
  });

  test("is refused in a subscription's event", async () => {
    const query = `subscription ($id: ID!) { characterChanged(characterId: $id) ${NOTES} }`;
    const watcher = player.watch(query, { id: characterId });
    expect(await watcher.nextResult()).toMatchObject(refused);
    await watcher.close();
  });
});

test("29 aliases of a page's files are refused before any is made", async () => {
  const query = `{ characters(first: 10) { nodes { ${repeat(29, (n) => `a${n}: exportJson`)} } } }`;
  expect(await player.send(query)).toMatchObject({ status: 400, errors: exceeded('cost') });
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
