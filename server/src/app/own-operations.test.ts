import fs from 'node:fs';
import path from 'node:path';
import { addTypenameToDocument } from '@apollo/client/utilities';
import {
  getOperationAST,
  parse,
  print,
  separateOperations,
  typeFromAST,
  type GraphQLInputType,
} from 'graphql';
import { plainValue } from '../../test/input-values';
import { findBrokenDocumentLimit } from '../platform/graphql/document-limits';
import { LIMITS } from '../platform/graphql/limits';
import { admitOperation } from '../platform/graphql/operation-size';
import { createSchema } from './schema';

const WEB_SOURCES = path.join(__dirname, '../../../web/src');
const schema = createSchema();

function filesEndingIn(ending: string): [name: string, text: string][] {
  return fs
    .readdirSync(WEB_SOURCES, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith(ending))
    .map((name) => [name, fs.readFileSync(path.join(WEB_SOURCES, name), 'utf8')]);
}

const sources = filesEndingIn('.graphql').map(([, text]) => text);
const webOperations = Object.entries(separateOperations(parse(sources.join('\n')))).map(
  ([name, document]) => [name, print(addTypenameToDocument(document))],
);
const sandboxExamples = filesEndingIn('.gql');

test('the operations are found', () => {
  expect(webOperations.length).toBeGreaterThan(100);
  expect(sandboxExamples.length).toBeGreaterThan(5);
});

test.each([...webOperations, ...sandboxExamples])(
  '%s is within the limits, at the largest page size',
  (_name, text) => {
    expect(findBrokenDocumentLimit(text)).toBeUndefined();

    const document = parse(text);
    const operation = getOperationAST(document)!;
    const variables = {};
    for (const { variable, type } of operation.variableDefinitions ?? []) {
      const { value: name } = variable.name;
      const plain = plainValue(typeFromAST(schema, type) as GraphQLInputType);
      variables[name] = name === 'first' ? LIMITS.pageSize : plain;
    }
    expect(() => admitOperation({ schema, document, operation, variables })).not.toThrow();
  },
);
