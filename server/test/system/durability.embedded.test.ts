import fs from 'node:fs';
import path from 'node:path';
import { createSession } from '../factories';
import { useTestSite } from '../test-site';

const site = useTestSite();

test('every commit is synced to disk', async () => {
  const host = await site.player();
  const fsync = jest.spyOn(fs, 'fsyncSync');
  for (let commit = 0; commit < 5; commit += 1) await createSession(host);
  expect(fsync.mock.calls.length).toBeGreaterThanOrEqual(5);
  fsync.mockRestore();
});

test('a folder from another PostgreSQL major is explained and left alone', async () => {
  const versionFile = path.join(site.database.env.DATA_DIR, 'database', 'PG_VERSION');
  await site.server.stop();
  const version = fs.readFileSync(versionFile);

  fs.writeFileSync(versionFile, '17\n');
  await expect(site.start()).rejects.toThrow(
    'written by PostgreSQL 17, but this release embeds PostgreSQL 19',
  );
  fs.writeFileSync(versionFile, version);
  await site.start();
  expect(await site.count('game_sessions')).toBe(5);
});
