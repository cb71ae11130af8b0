import fs from 'node:fs';
import path from 'node:path';
import { useTestSite } from '../../test/test-site';

const site = useTestSite();
const SOURCES = path.join(__dirname, '..');
const guide = fs.readFileSync(path.join(SOURCES, '../../docs/api.md'), 'utf8');
const errorsSection = guide.slice(guide.indexOf('## Errors'), guide.indexOf('## Cost'));
const listed = new Set([...errorsSection.matchAll(/^\| `(\w+)` \|/gm)].map(([, code]) => code));

function codesInSource() {
  const source = fs
    .readdirSync(SOURCES, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.ts') && !name.endsWith('.test.ts'))
    .map((name) => fs.readFileSync(path.join(SOURCES, name), 'utf8'))
    .join('\n');
  const declarations = source.match(/\bcode: '[A-Z_]+'( \| '[A-Z_]+')*|type ProblemCode =[^;]+/g)!;
  return declarations.join().match(/(?<=')[A-Z_]+(?=')/g)!;
}

async function codeFor(body: object) {
  const headers = { 'content-type': 'application/json' };
  const response = await fetch(`${site.url}/graphql`, {
    method: 'POST',
    headers,
    body: JSON.stringify(body),
  });
  return (await response.json()).errors[0].extensions.code;
}

test('the guide lists exactly the error codes that the server can give', async () => {
  const fromApollo = [
    await codeFor({ query: '{' }),
    await codeFor({ query: '{ nothing }' }),
    await codeFor({ query: '{ viewer { id } }', operationName: 'Other' }),
    await codeFor({ extensions: { persistedQuery: { version: 1, sha256Hash: 'abc' } } }),
  ];
  expect(listed).toEqual(new Set([...codesInSource(), ...fromApollo]));
});

test('an answer reports its cost, also once compiled, and a refusal the cost and the limit', async () => {
  const player = await site.player();
  for (let count = 0; count < 5; count += 1) {
    const answer = await player.send('{ gameSessions(first: 10) { nodes { id } } }');
    expect(answer).toMatchObject({ extensions: { cost: 12, maxCost: 25_000 } });
  }
  const { errors } = await player.send(
    '{ gameSessions(first: 100) { nodes { waitlist { player { email } } } } }',
  );
  expect(errors).toMatchObject([
    {
      message: expect.stringMatching(/at most 25000 .* costs 35101/),
      extensions: { limit: 'cost', max: 25_000, cost: 35_101 },
    },
  ]);
});
