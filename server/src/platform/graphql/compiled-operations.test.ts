import { buildSchema, execute, getOperationAST, GraphQLError, parse } from 'graphql';
import type { Context } from '../context';
import { CompiledOperations } from './compiled-operations';

const schema = buildSchema(`
  input Range { from: Int! = 1, to: Int }
  type Query { echo(range: Range, text: String): String, refused: Int, broken: Int!, self: Query }
`);
const { echo, refused, self } = schema.getQueryType()!.getFields();
echo!.resolve = (_root, args) => JSON.stringify(args);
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
  ['{ self { refused ...F } } fragment F on Query { self { echo } }', {}],
])('%s is answered as graphql-js answers it', async (text, variableValues) => {
  const compiled = await offers(text, variableValues).at(-1)!({} as Context, {});
  const plain = await execute({ schema, document: parse(text), variableValues });
  expect(JSON.parse(JSON.stringify(compiled))).toEqual(JSON.parse(JSON.stringify(plain)));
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
  ['introspection', '{ __schema { queryType { name } } }', {}],
  ['fragments that multiply', `{ ...F0 } ${DOUBLING} fragment F30 on Query { echo }`, {}],
  ['a bad variable', 'query ($range: Range) { echo(range: $range) }', { range: { to: '4' } }],
])('a request with %s is left to graphql-js', (_what, text, variables) => {
  expect(offers(text, variables).filter(Boolean)).toEqual([]);
});
