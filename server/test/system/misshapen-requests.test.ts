import fc from 'fast-check';
import { getNamedType, isLeafType, isRequiredArgument, type GraphQLField } from 'graphql';
import { ApiClient } from '../api-client';
import { createCharacter, createSession, takeSeat, type Player } from '../factories';
import { awkwardValue, misshapenValue, plainValue } from '../input-values';
import { useTestSite } from '../test-site';
import { createSchema } from '../../src/app/schema';

const site = useTestSite();
const schema = createSchema();
/** Of each kind of request, for each field. Raise it through the environment for a longer hunt. */
const RUNS = Number(process.env.MISSHAPEN_RUNS ?? 5);
const MAX_ANSWER_LENGTH = 12_000;

type Field = GraphQLField<unknown, unknown>;
type Argument = Field['args'][number];

const ROOT_FIELDS = Object.entries({
  query: schema.getQueryType(),
  mutation: schema.getMutationType(),
  subscription: schema.getSubscriptionType(),
}).flatMap(([kind, type]) =>
  Object.values(type!.getFields()).map((field) => [kind, field.name, field] as const),
);

let admin: Player;
let ids: { session: string; character: string; user: string };

/** A well-formed request can sign the admin out or delete what the next field needs. */
beforeEach(async () => {
  const isIntact =
    admin &&
    (await admin.send('{ viewer { role } }')).data?.viewer?.role === 'ADMIN' &&
    (await site.count(`seats WHERE game_session_id = '${ids.session}'`)) === 1 &&
    (await site.count(`game_sessions WHERE id = '${ids.session}' AND status = 'SCHEDULED'`)) ===
      1 &&
    (await site.count(`characters WHERE id = '${ids.character}'`)) === 1;
  if (isIntact) return;

  admin = await site.player('ADMIN');
  const player = await site.player();
  ids = {
    session: await createSession(admin),
    character: await createCharacter(admin),
    user: player.id,
  };
  await takeSeat(player, ids.session);
});

/** The records that an argument most likely means, so that a request gets past finding them. */
function idsFor(field: Field, argument: string): string[] {
  if (/session/i.test(argument)) return [ids.session];
  if (/character/i.test(argument)) return [ids.character];
  if (/user|player/i.test(argument)) return [ids.user];
  const type = getNamedType(field.type).name;
  if (type.startsWith('Character')) return [ids.character];
  return type.startsWith('GameSession') ? [ids.session] : Object.values(ids);
}

function documentOf(kind: string, { name, args, type }: Field): string {
  const declared = args.map((arg) => `$${arg.name}: ${String(arg.type)}`).join(' ');
  const passed = args.map((arg) => `${arg.name}: $${arg.name}`).join(' ');
  const problems = kind === 'mutation' ? 'userErrors { field message params { value } }' : '';
  const selection = isLeafType(getNamedType(type)) ? '' : `{ __typename ${problems} }`;
  if (args.length === 0) return `${kind} { ${name} ${selection} }`;
  return `${kind} ( ${declared} ) { ${name} ( ${passed} ) ${selection} }`;
}

const DAMAGE = [
  '',
  '{',
  '}',
  '$',
  '"',
  '\0',
  'null',
  '...F',
  '@skip',
  '@include(if: $none)',
  '1e999',
  `"${'x'.repeat(8000)}"`,
  'x'.repeat(8000),
  '['.repeat(1500),
  Array.from({ length: 300 }, (_, index) => `unknown${index}`).join(' '),
  '} fragment F on Query { ...F',
];

/** The document with one of its words replaced. */
function damaged(document: string): fc.Arbitrary<string> {
  const words = document.split(' ');
  return fc
    .tuple(fc.nat(words.length - 1), fc.constantFrom(...DAMAGE))
    .map(([index, damage]) => words.with(index, damage).join(' '));
}

async function answerTo(kind: string, query: string, variables) {
  if (kind !== 'subscription') {
    // A client of its own, because an answer can replace the cookie.
    const client = new ApiClient(site.url, { cookie: admin.cookie });
    const { status, data, errors } = await client.send(query, variables);
    expect(status).toBeLessThan(500);
    return { data, errors };
  }
  const watcher = admin.watch(query, variables);
  const answer = await watcher.nextResult().catch((failure) => {
    if (Array.isArray(failure)) return { errors: failure };
    // Only a message that is too large may close the socket.
    expect(failure).toMatchObject({ code: 1009 });
    return { errors: [{ message: 'Too large' }] };
  });
  await watcher.close();
  return answer;
}

async function expectSmallAndClear(kind: string, query: string, variables) {
  const answer = await answerTo(kind, query, variables);
  const text = JSON.stringify(answer);
  expect(text).not.toContain('INTERNAL_SERVER_ERROR');
  expect(text.length).toBeLessThan(MAX_ANSWER_LENGTH);
  expect(text).toMatch(/"data":\{|"errors":\[\{"message":"./);
}

test.each(ROOT_FIELDS)(
  '%s %s gives a small, clear answer to anything',
  async (kind, name, field) => {
    const document = documentOf(kind, field);
    const eachArgument = <Value>(make: (arg: Argument) => Value) =>
      Object.fromEntries(field.args.map((arg) => [arg.name, make(arg)]));
    const plain = eachArgument((arg) => {
      if (!isRequiredArgument(arg)) return undefined;
      return String(arg.type) === 'ID!' ? idsFor(field, arg.name)[0] : plainValue(arg.type);
    });
    const withOneArgument = (make: (arg: Argument) => fc.Arbitrary<unknown>) =>
      fc
        .constantFrom(...field.args)
        .chain((arg) =>
          make(arg).map((value) => [document, { ...plain, [arg.name]: value }] as const),
        );

    const requests: fc.Arbitrary<readonly [string, object]>[] = [
      damaged(document).map((query) => [query, plain]),
    ];
    if (field.args.length > 0) {
      requests.push(
        withOneArgument(() => misshapenValue),
        withOneArgument((arg) => awkwardValue(arg.type, idsFor(field, arg.name))),
      );
    }

    // Each field has a seed of its own, so that together they try many more values.
    const seed = Buffer.from(name).reduce((sum, byte) => sum + byte, 0);
    for (const request of requests) {
      await fc.assert(
        fc.asyncProperty(request, ([query, variables]) =>
          expectSmallAndClear(kind, query, variables),
        ),
        { seed, numRuns: RUNS, endOnFailure: true },
      );
    }
  },
);

test.each<[string, unknown]>([
  ['a list', [{ query: '{ __typename }' }]],
  ['a document that is no text', { query: { kind: 'Document' } }],
  ['variables in a list', { query: '{ __typename }', variables: [1] }],
  ['a long operation name', { query: '{ __typename }', operationName: 'x'.repeat(100_000) }],
  ['two operations and no name', { query: 'query A { __typename } query B { __typename }' }],
  ['a type definition', { query: 'type Query { a: Int }' }],
  ['a persisted query', { extensions: { persistedQuery: { version: 1, sha256Hash: 'a' } } }],
  [
    'a skipped subscription',
    { query: 'subscription ($a: Boolean!) { inboxChanged @skip(if: $a) { __typename } }' },
  ],
  [
    'a badly skipped subscription',
    { query: 'subscription { inboxChanged @skip(if: 1) { __typename } }' },
  ],
  [
    'a null type name',
    { query: 'query ($a: String = "") { __type(name: $a) { name } }', variables: { a: null } },
  ],
  [
    'a null at the root',
    { query: 'query ($a: Boolean = true) { __typename @skip(if: $a) }', variables: { a: null } },
  ],
])('a request with %s is refused in a small, clear answer', async (_name, body) => {
  const response = await fetch(`${site.url}/graphql`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(body),
  });
  const text = await response.text();
  expect(text).not.toContain('INTERNAL_SERVER_ERROR');
  expect(response.status).toBeLessThan(500);
  expect(text.length).toBeLessThan(1000);
  expect(JSON.parse(text).errors).not.toHaveLength(0);
});
