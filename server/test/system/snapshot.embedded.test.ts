import { backupOptionsForRunningSite } from '../../src/platform/backup/disk-space';
import { copySnapshot } from '../../src/platform/backup/snapshot';
import { useTestSite } from '../test-site';

const site = useTestSite();

test('a backup leaves the only connection to others, sees none of their writes, and tidies up', async () => {
  const { services } = site.server;
  expect(await backupOptionsForRunningSite(services)).toMatchObject({ copiesFirst: true });
  const early = await site.player();

  const snapshot = await copySnapshot(services.db);
  await site.player();
  const users = snapshot.sources.find(({ start }) => start?.table === 'users')!;
  expect(await snapshot.query(`SELECT id FROM ${users.relation}`)).toEqual([{ id: early.id }]);

  await snapshot.close();
  expect(await site.count("pg_class WHERE relpersistence = 't'")).toBe(0);
});
