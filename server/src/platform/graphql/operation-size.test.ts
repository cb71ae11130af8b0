import { buildSchema, getOperationAST, parse } from 'graphql';
import { admitOperation } from './operation-size';

// The product's own schema has no cycle yet, so no valid query of it can be too deep.
const schema = buildSchema('type Query { link: Query, end: Int }');

function admit(depth: number) {
  const document = parse(
    `{ ${'link { ... on Query { '.repeat(depth - 1)} end ${'} }'.repeat(depth - 1)} }`,
  );
  const operation = getOperationAST(document)!;
  admitOperation({ schema, document, operation, variables: {} });
}

test('twelve levels pass and thirteen do not; fragments add none', () => {
  expect(() => admit(12)).not.toThrow();
  expect(() => admit(13)).toThrow('at most 12 levels of depth');
});
