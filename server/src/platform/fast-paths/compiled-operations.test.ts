import fc from 'fast-check';
import { buildSchema, execute, getOperationAST, GraphQLError, parse } from 'graphql';
import type { Context } from '../context';
import { CompiledOperations } from './compiled-operations';

const schema = buildSchema(`
  input Range { from: Int! = 1, to: Int }
  type Query { echo(range: Range, text: String, size: Int! = 1): String, refused: Int, broken: Int!, self: Query }
`);
const { echo, refused, self } = schema.getQueryType()!.getFields();
echo!.resolve = (_root, args) =>
  JSON.stringify([args.range, args.text === null, args.text, args.size]);
self!.resolve = () => ({});
refused!.resolve = () => {
  throw new GraphQLError('No.', { extensions: { code: 'FORBIDDEN' } });
};

/** What the compiler offers on each of several requests for one document. */
function offers(text: string, variables = {}) {
  const document = parse(text);
  const request = { schema, document, operation: getOperationAST(document)!, variables };
  const compiled = new CompiledOperations();
  return Array.from({ length: 4 }, () => compiled.find(request));
}

test('an operation is compiled once it has come three times', () => {
  expect(offers('{ echo }').map(Boolean)).toEqual([false, false, true, true]);
});

test.each([
  ['query ($range: Range) { echo(range: $range) }', { range: { to: 4 } }],
  ['query ($to: Int = 9) { echo(range: { to: $to }) }', {}],
  ['query ($shown: Boolean! = false) { echo @include(if: $shown) __typename }', {}],
  ['query ($text: String) { a: echo(text: $text) b: echo }', { text: null }],
  ['query ($size: Int) { echo(size: $size) }', { size: null }],
  ['{ self { broken } }', {}],
  ['{ self { refused ...F } } fragment F on Query { self { echo } }', {}],
])('%s is answered as graphql-js answers it', async (text, variableValues) => {
  const compiled = await offers(text, variableValues).at(-1)!({} as Context, {});
  const plain = await execute({ schema, document: parse(text), variableValues });
  expect(JSON.parse(JSON.stringify(compiled))).toEqual(JSON.parse(JSON.stringify(plain)));
});

test('whatever is compiled of any mix of fragments and skipping agrees with graphql-js', async () => {
  const skip = ['@skip(if: true)', '@include(if: $a)', '@include(if: $b)', '@skip(if: $a)'];
  const often = fc.constantFrom('', '', ...skip);
  const seldom = fc.oneof(
    { weight: 20, arbitrary: fc.constant('') },
    { weight: 1, arbitrary: often },
  );
  const join = (...parts: fc.Arbitrary<string>[]) => fc.tuple(...parts).map((all) => all.join(' '));
  const selections = (fragments: string[], depth: number): fc.Arbitrary<string> => {
    const choices = [join(fc.constantFrom('echo', 'x: echo', '__typename'), often)];
    if (fragments.length > 0) choices.push(join(fc.constantFrom(...fragments), seldom));
    if (depth > 0) {
      const opener = fc.constantFrom('self', 'y: self', '...');
      choices.push(join(opener, seldom, selections(fragments, depth - 1)));
    }
    const list = fc.array(fc.oneof(...choices), { minLength: 1, maxLength: 4 });
    return list.map((all) => `{ ${all.join(' ')} }`);
  };
  const documents = fc
    .tuple(selections(['...F', '...G'], 2), selections(['...G'], 1), selections([], 1))
    .map(
      ([root, f, g]) =>
        `query ($a: Boolean!, $b: Boolean!) ${root} fragment F on Query ${f} fragment G on Query ${g}`,
    );

  let compared = 0;
  await fc.assert(
    fc.asyncProperty(
      documents,
      fc.record({ a: fc.boolean(), b: fc.boolean() }),
      async (text, variableValues) => {
        const run = offers(text, variableValues).at(-1);
        if (!run) return;
        compared += 1;
        const plain = await execute({ schema, document: parse(text), variableValues });
        expect(await run({} as Context, {})).toEqual(plain);
      },
    ),
    { seed: 7, numRuns: 600 },
  );
  expect(compared).toBeGreaterThan(200);
});

test('a missing value counts as a fault, so that it is masked and logged', async () => {
  const { errors } = await offers('{ broken }').at(-1)!({} as Context, {});
  expect(errors?.[0]?.originalError).toBeInstanceOf(Error);
  expect(errors?.[0]?.originalError).not.toBeInstanceOf(GraphQLError);
});

const DOUBLING = Array.from(
  { length: 30 },
  (_, index) => `fragment F${index} on Query { ...F${index + 1} ...F${index + 1} }`,
).join(' ');

test.each([
  ['text', '{ echo(text: "\\u2028`${0}") }', {}],
  ['a name from Object.prototype', '{ constructor: echo }', {}],
  ['a reserved name', '{ __proto__: echo }', {}],
  [
    'a skipped fragment',
    '{ a: self { ...F @skip(if: true) } b: self { ...F } } fragment F on Query { echo }',
    {},
  ],
  ['introspection', '{ __schema { queryType { name } } }', {}],
  ['fragments that multiply', `{ ...F0 } ${DOUBLING} fragment F30 on Query { echo }`, {}],
  ['a bad variable', 'query ($range: Range) { echo(range: $range) }', { range: { to: '4' } }],
])('a request with %s is left to graphql-js', (_what, text, variables) => {
  expect(offers(text, variables).filter(Boolean)).toEqual([]);
});
