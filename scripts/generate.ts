// Writes schema.graphql from the server's code, then the web app's hooks from that.
// With --check it writes nothing, and fails if either is out of date.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { createSchema, printSchema } from '../server/src/app/schema';

const SCHEMA_FILE = 'schema.graphql';
const onlyCheck = process.argv.includes('--check');
const schema = printSchema(createSchema());

if (!onlyCheck) {
  fs.writeFileSync(SCHEMA_FILE, schema);
} else if (fs.readFileSync(SCHEMA_FILE, 'utf8') !== schema) {
  console.error(`${SCHEMA_FILE} is out of date. Run: npm run generate`);
  process.exit(1);
}

const codegen = `graphql-codegen --config codegen.yml ${onlyCheck ? '--check' : ''}`;
process.exit(spawnSync(codegen, { stdio: 'inherit', shell: true }).status ?? 1);
