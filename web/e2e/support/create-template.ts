import { useSmallCache } from '../../../server/test/test-database';
import { BuiltSite } from './built-site';

/** Makes the new database that each site copies, because making one takes seconds. */
export default async function createTemplate(): Promise<() => Promise<void>> {
  const site = new BuiltSite();
  await site.start();
  await site.process.stop();
  useSmallCache(site.dataDir);
  process.env.TEST_SITE_TEMPLATE = site.dataDir;
  return () => site.remove();
}
