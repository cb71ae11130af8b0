// Fails, and prints the missing SQL, if the migrations do not build what the entities describe.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { openServices } from '../server/src/app/services';
import { loadConfig } from '../server/src/platform/config';

async function findDrift(dataDir: string): Promise<string[]> {
  const { services, close } = await openServices(loadConfig({ DATA_DIR: dataDir }));
  try {
    const { upQueries } = await services.db.driver.createSchemaBuilder().log();
    return upQueries.map(({ query }) => `${query};`);
  } finally {
    await close();
  }
}

async function main(): Promise<void> {
  const dataDir = fs.mkdtempSync(path.join(os.tmpdir(), 'cotton-tree-drift-'));
  const drift = await findDrift(dataDir).finally(() => fs.rmSync(dataDir, { recursive: true }));
  if (drift.length === 0) {
    console.log('The migrations match the entities.');
    return;
  }
  console.error(['The entities need a migration that does this:', ...drift].join('\n'));
  process.exit(1);
}

void main();
