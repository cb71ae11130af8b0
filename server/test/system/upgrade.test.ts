import fs from 'node:fs';
import path from 'node:path';
import { linesOf } from '../backup-file';
import { useScratch } from '../scratch';
import type { TestDatabase } from '../test-database';
import { otherTables } from '../../src/platform/backup/site-tables';
import { loadConfig } from '../../src/platform/config';
import { runMigrations } from '../../src/platform/database/migrate';
import { createLogger } from '../../src/platform/logger';
import { databaseModel } from '../../src/app/database-model';
import { openDatabase } from '../../src/app/services';

const scratch = useScratch();

test('a backup knows every table that any migration has left behind it', async () => {
  const config = loadConfig((await scratch.database()).env);
  const database = await openDatabase(config, createLogger(config));
  scratch.afterwards(() => database.close());
  await database.dataSource.transaction(async (transaction) => {
    for (let count = 1; count <= databaseModel.migrations.length; count += 1) {
      await runMigrations(transaction, count);
      expect(await otherTables(transaction)).toEqual([]);
    }
  });
});

async function olderDatabase(): Promise<TestDatabase> {
  const old = await scratch.database();
  const config = loadConfig(old.env);
  const database = await openDatabase(config, createLogger(config));
  await database.dataSource.transaction(async (transaction) => {
    await runMigrations(transaction, 3);
    await transaction.query(
      "INSERT INTO users (email, display_name) VALUES ('a@example.com', 'A')",
    );
  });
  await database.close();
  return old;
}

test('an older database is migrated only after a backup, and that backup restores', async () => {
  const old = await olderDatabase();
  const folder = path.join(old.env.DATA_DIR, 'backups');
  const name = `before-${databaseModel.migrations[3]?.name}.ctbackup`;

  fs.mkdirSync(old.env.DATA_DIR, { recursive: true });
  fs.writeFileSync(folder, 'in the way');
  await expect(scratch.site(old)).rejects.toThrow(
    /^Cannot write the backup to .* \(EEXIST\)\. The database was not upgraded/,
  );
  fs.rmSync(folder);
  fs.mkdirSync(folder);
  fs.writeFileSync(path.join(folder, `${name}.77.part`), 'left by a killed process');

  // Only a server can have several processes that start together.
  const starts = old.env.DATABASE_URL ? [1, 2, 3] : [1];
  const [upgraded] = await Promise.all(starts.map(() => scratch.site(old)));
  await upgraded!.restart();
  expect(fs.readdirSync(folder)).toEqual([name]);
  const [header] = linesOf(fs.readFileSync(path.join(folder, name)));
  expect(JSON.parse(header!).migrations).toHaveLength(3);

  const target = await scratch.database();
  expect((await scratch.run(target.env, 'restore', path.join(folder, name))).exitCode).toBe(0);
  const restored = await scratch.site(target);
  expect(await restored.sql('SELECT email, language FROM users')).toEqual([
    { email: 'a@example.com', language: 'en' },
  ]);
  const admin = await restored.player('ADMIN');
  expect(await admin.ask('{ adminOverview { userCount } }')).toEqual({ userCount: 2 });
  expect(fs.existsSync(path.join(target.env.DATA_DIR, 'backups'))).toBe(false);
});
