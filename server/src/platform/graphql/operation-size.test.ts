import { buildSchema, getOperationAST, parse } from 'graphql';
import { findBrokenLimit } from './operation-size';

// The product's own schema has no cycle yet, so no valid query of it can be too deep.
const schema = buildSchema('type Query { link: Query, end: Int }');

function brokenLimit(depth: number): unknown {
  const document = parse(
    `{ ${'link { ... on Query { '.repeat(depth - 1)} end ${'} }'.repeat(depth - 1)} }`,
  );
  const operation = getOperationAST(document)!;
  return findBrokenLimit({ schema, document, operation, variables: {} })?.extensions.limit;
}

test('twelve levels pass and thirteen do not; fragments add none', () => {
  expect(brokenLimit(12)).toBeUndefined();
  expect(brokenLimit(13)).toBe('depth');
});
