import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import dns from 'node:dns';
import fs from 'node:fs';
import { Client } from 'pg';
import { createCharacter, createSession, takeSeat } from '../factories';
import { FaultyProxy } from '../faulty-proxy';
import { ROSTER_CHANGED } from '../operations';
import { useScratch } from '../scratch';
import { administer, copyTemplate, type TestDatabase } from '../test-database';
import { explainFailure } from '../../src/cli/explain-failure';
import { connectionSettings } from '../../src/platform/database/postgres-address';

const scratch = useScratch();
afterEach(() => jest.restoreAllMocks());

async function runIn({ env }: TestDatabase, statement: string) {
  const client = new Client(env.DATABASE_URL);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

async function newRole() {
  const role = `cotton_tree_test_${randomBytes(6).toString('hex')}`;
  await administer(`CREATE ROLE ${role}`);
  scratch.afterwards(() => administer(`DROP ROLE ${role}`));
  return role;
}

const refusalOf = (database: TestDatabase, env = {}) =>
  scratch.site(database, env).then(() => 'It started.', explainFailure);

async function playOn(database: TestDatabase, env = {}) {
  const site = await scratch.site(database, env);
  const [host, player] = [await site.player(), await site.player()];
  const id = await createSession(host, { localStart: '2031-02-03T19:00', timeZone: 'UTC' });
  const watcher = host.watch(ROSTER_CHANGED, { id });
  await watcher.next();
  await takeSeat(player, id, await createCharacter(player));
  expect((await watcher.next()).gameSession.seats).toHaveLength(1);
  await watcher.close();
  expect(
    await host.ask('query ($id: ID!) { gameSession(id: $id) { scheduledAt } }', { id }),
  ).toEqual({
    scheduledAt: '2031-02-03T19:00:00.000Z',
  });
  return site;
}

test("a database's own defaults change nothing", async () => {
  const database = await scratch.database();
  for (const setting of [
    "DateStyle = 'SQL, DMY'",
    "IntervalStyle = 'sql_standard'",
    "TimeZone = 'Asia/Kathmandu'",
    "client_encoding = 'LATIN1'",
    "default_transaction_isolation = 'repeatable read'",
    "bytea_output = 'escape'",
    'standard_conforming_strings = off',
    'array_nulls = off',
    'synchronous_commit = off',
  ]) {
    await administer(`ALTER DATABASE ${database.name} SET ${setting}`);
  }
  const site = await playOn(database);
  expect(
    await site.sql(`SELECT current_setting('transaction_isolation') AS isolation,
      current_setting('synchronous_commit') AS durable, length('\\🌴') AS letters`),
  ).toEqual([{ isolation: 'read committed', durable: 'on', letters: 2 }]);
});

test.each(['LATIN1', 'SQL_ASCII'])(
  'a %s database gets a sentence and a remedy',
  async (encoding) => {
    const database = await scratch.database();
    await administer(`DROP DATABASE ${database.name}`);
    await administer(
      `CREATE DATABASE ${database.name} TEMPLATE template0 ENCODING ${encoding} LOCALE 'C'`,
    );
    expect(await refusalOf(database)).toMatch(
      `encoded in ${encoding}, and Cotton Tree needs UTF8; make one`,
    );
  },
);

test.each([
  ['default_transaction_read_only = on', 'a database that takes writes'],
  ['search_path = nowhere', 'a schema on its search_path'],
  ['role = pg_monitor', 'the owner of the database'],
])('a database with %s gets a sentence and a remedy', async (setting, remedy) => {
  const database = await scratch.database();
  await administer(`ALTER DATABASE ${database.name} SET ${setting}`);
  expect(await refusalOf(database)).toMatch(
    new RegExp(`^Cannot use the database .+${remedy}.*\\.$`),
  );
});

test("the site's tables are closed to other roles, whatever was granted, and no others are", async () => {
  const anon = await newRole();
  const database = await scratch.database();
  await runIn(
    database,
    `ALTER DEFAULT PRIVILEGES GRANT ALL ON TABLES TO ${anon}, PUBLIC;
     ALTER DEFAULT PRIVILEGES GRANT ALL ON SEQUENCES TO ${anon};
     ALTER DEFAULT PRIVILEGES GRANT ALL ON SCHEMAS TO ${anon};
     CREATE TABLE neighbours (name text)`,
  );
  const site = await scratch.site(database);
  const openToAnon = () =>
    site.sql(`SELECT relname FROM pg_class
      WHERE relnamespace::regnamespace::text IN ('public', 'pgboss') AND relkind IN ('r', 'p', 'v', 'S')
        AND has_table_privilege('${anon}', oid, 'SELECT, INSERT, UPDATE, DELETE, TRUNCATE')
      UNION ALL SELECT 'pgboss' WHERE has_schema_privilege('${anon}', 'pgboss', 'USAGE')`);
  expect(await openToAnon()).toEqual([{ relname: 'neighbours' }]);

  await site.sql(`GRANT ALL ON ALL TABLES IN SCHEMA public, pgboss TO ${anon}`);
  await site.restart();
  expect(await openToAnon()).toEqual([{ relname: 'neighbours' }]);
});

describe('TLS', () => {
  const REMOTE = 'database.example.test';

  /** The URL under a name that is not loopback's, though it leads there. */
  function remote(url: string, query = '') {
    const { lookup } = dns;
    const toLoopback = (_name: string, ...rest: unknown[]) =>
      Reflect.apply(lookup, dns, ['127.0.0.1', ...rest]);
    if (!('mock' in lookup)) jest.spyOn(dns, 'lookup').mockImplementation(toLoopback);
    return { DATABASE_URL: Object.assign(new URL(url), { hostname: REMOTE, search: query }).href };
  }

  test.each([
    ['postgres://localhost/site', false],
    ['postgres://127.0.0.2/site', false],
    ['postgres://[::1]/site', false],
    ['postgres:///site?host=/run/postgresql', false],
    ['postgres://127.example.test/site', true],
    ['postgres://10.0.0.5/site', true],
    ['postgres://localhost/site?host=10.0.0.5', true],
    ['postgres://localhost/site?sslmode=require', true],
    ['postgres://database/site?sslmode=disable', false],
    ['postgres://database/site?ssl=false', false],
  ])('for %s is %s', (url, usesTls) => {
    expect(Boolean(new Client(connectionSettings(url)).ssl)).toBe(usesTls);
  });

  test('is required of a remote server, unless the URL says otherwise', async () => {
    const database = await scratch.database(copyTemplate);
    const url = database.env.DATABASE_URL!;
    expect(await refusalOf(database, remote(url))).toMatch(
      /^Cannot use the database in DATABASE_URL: .+sslmode=(disable|no-verify)/,
    );
    await playOn(database, remote(url, 'sslmode=disable'));
  });

  test('carries the pool and the listener, once the certificate is trusted', async () => {
    const [key, cert] = [scratch.file('key.pem'), scratch.file('cert.pem')];
    const request = `req -x509 -newkey rsa:2048 -nodes -subj /CN=${REMOTE}`.split(' ');
    execFileSync('openssl', [...request, '-keyout', key, '-out', cert], { stdio: 'ignore' });
    const database = await scratch.database(copyTemplate);
    const proxy = await FaultyProxy.start(database.env.DATABASE_URL!, {
      key: fs.readFileSync(key),
      cert: fs.readFileSync(cert),
    });
    scratch.afterwards(() => proxy.stop());

    expect(await refusalOf(database, remote(proxy.url))).toMatch(/not trusted .+sslrootcert=FILE/);
    await playOn(database, remote(proxy.url, `sslrootcert=${cert}`));
  });
});
