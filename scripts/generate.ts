// Writes schema.graphql from the server's code, the web app's hooks from that, and the emblem
// sprite. With --check it writes nothing, and fails if any of them is out of date.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { createSchema, printSchema } from '../server/src/app/schema';
import { emblemSprite } from './emblem-sprite';

const onlyCheck = process.argv.includes('--check');
const files = {
  'schema.graphql': printSchema(createSchema()),
  'web/src/ui/game/emblems.generated.svg': emblemSprite(),
};

for (const [file, content] of Object.entries(files)) {
  if (!onlyCheck) {
    fs.writeFileSync(file, content);
  } else if (fs.readFileSync(file, 'utf8') !== content) {
    console.error(`${file} is out of date. Run: npm run generate`);
    process.exit(1);
  }
}

const codegen = `graphql-codegen --config codegen.yml ${onlyCheck ? '--check' : ''}`;
process.exit(spawnSync(codegen, { stdio: 'inherit', shell: true }).status ?? 1);
