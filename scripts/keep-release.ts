// Keeps this version's schema and a small backup, which every later version is tested against.
import 'reflect-metadata';
import fs from 'node:fs';
import path from 'node:path';
import { saveBackup } from '../server/src/platform/backup/save-backup';
import { liveIn } from '../server/test/lived-in-site';
import { createDatabase, dropDatabase } from '../server/test/test-database';
import { TestSite } from '../server/test/test-site';

async function main(): Promise<void> {
  const { version } = JSON.parse(fs.readFileSync('package.json', 'utf8')) as { version: string };
  const folder = path.join('server/test/releases', version);
  if (fs.existsSync(folder)) throw new Error(`${folder} exists, and a release never changes.`);

  const site = new TestSite({});
  site.database = await createDatabase();
  await site.start();
  try {
    await liveIn(site);
    fs.mkdirSync(folder, { recursive: true });
    await saveBackup(site.server.services.db, path.join(folder, 'site.ctbackup'));
    fs.copyFileSync('schema.graphql', path.join(folder, 'schema.graphql'));
  } finally {
    await site.stop();
    await dropDatabase(site.database.name);
  }
  console.log(`Commit ${folder}.`);
}

void main();
