import fs from 'node:fs';
import path from 'node:path';
import { useScratch } from '../../test/scratch';
import { otherTables } from '../platform/backup/site-tables';
import { loadConfig } from '../platform/config';
import { runMigrations } from '../platform/database/migrate';
import { createLogger } from '../platform/logger';
import { databaseModel } from './database-model';
import { openDatabase } from './services';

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

test('an older database is backed up before it is migrated, and that backup restores', async () => {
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

  const upgraded = await scratch.site(old);
  await upgraded.restart();
  const folder = path.join(old.env.DATA_DIR, 'backups');
  const name = `before-${databaseModel.migrations[3]?.name}.ctbackup`;
  expect(fs.readdirSync(folder)).toEqual([name]);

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
