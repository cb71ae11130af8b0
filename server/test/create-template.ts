import 'reflect-metadata';
import { openDatabase, openServices } from '../src/app/services';
import { loadConfig } from '../src/platform/config';
import { createLogger } from '../src/platform/logger';
import { createDatabase, useSmallCache } from './test-database';

/** Creates the template databases that suites copy, because building one takes seconds. */
export default async function createTemplates(): Promise<void> {
  const blank = await createDatabase();
  const config = loadConfig(blank.env);
  await (await openDatabase(config, createLogger(config))).close();
  if (!config.databaseUrl) useSmallCache(config.dataDir);
  process.env.TEST_BLANK = blank.name;

  const template = await createDatabase(blank.name);
  await (await openServices(loadConfig(template.env))).close();
  process.env.TEST_TEMPLATE = template.name;
}
