import 'reflect-metadata';
import { openServices } from '../src/app/services';
import { loadConfig } from '../src/platform/config';
import { createDatabase } from './test-database';

/** Making a database takes seconds and copying one does not, so every suite copies this one. */
export default async function createTemplate(): Promise<void> {
  const template = await createDatabase();
  const { close } = await openServices(loadConfig(template.env));
  await close();
  process.env.TEST_TEMPLATE = template.name;
}
