import { dropDatabase } from './test-database';

export default async function dropTemplate(): Promise<void> {
  if (process.env.TEST_TEMPLATE) await dropDatabase(process.env.TEST_TEMPLATE);
}
