import { dropDatabase } from './test-database';

export default async function dropTemplate(): Promise<void> {
  for (const name of [process.env.TEST_TEMPLATE, process.env.TEST_BLANK]) {
    if (name) await dropDatabase(name);
  }
}
