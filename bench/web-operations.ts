import fs from 'node:fs';
import path from 'node:path';
import { addTypenameToDocument } from '@apollo/client/utilities';
import { parse, print, separateOperations } from 'graphql';

const SOURCES = 'web/src';

const documents = fs
  .readdirSync(SOURCES, { recursive: true, encoding: 'utf8' })
  .filter((name) => name.endsWith('.graphql'))
  .map((name) => fs.readFileSync(path.join(SOURCES, name), 'utf8'));
const operations = separateOperations(parse(documents.join('\n')));

/** An operation of the web app, as its Apollo Client sends it. */
export function webOperation(name: string): string {
  const document = operations[name];
  if (!document) throw new Error(`The web app has no operation ${name}.`);
  return print(addTypenameToDocument(document));
}
