import { Client } from 'pg';
import { acquireLock } from '../../src/platform/database/advisory-locks';
import { isDatabaseOutage } from '../../src/platform/database/outage';
import { TIME_LIMITS } from '../../src/platform/database/time-limits';
import { eventually } from '../eventually';
import { createCharacter, createSession, signUp, takeSeat } from '../factories';
import { FaultyProxy } from '../faulty-proxy';
import { ROSTER_CHANGED, VIEWER } from '../operations';
import { useScratch } from '../scratch';
import { copyTemplate } from '../test-database';

const scratch = useScratch();
const DAMAGE = 'mutation ($id: ID!) { adjustHp(characterId: $id, by: -1) { userErrors { code } } }';
const UNAVAILABLE = { errors: [{ extensions: { code: 'UNAVAILABLE' } }] };

async function behindProxy() {
  const database = await scratch.database(copyTemplate);
  const proxy = await FaultyProxy.start(database.env.DATABASE_URL!);
  scratch.afterwards(() => proxy.stop());
  return { database, proxy, env: { ...database.env, DATABASE_URL: proxy.url } };
}

test('taps on a locked row give up, and strangers read and write meanwhile', async () => {
  const site = await scratch.site(await scratch.database(copyTemplate));
  const [player, stranger] = [await site.player(), await site.player()];
  const [id, strangersId] = [await createCharacter(player), await createCharacter(stranger)];
  const readRow = () => site.sql('SELECT * FROM characters WHERE id = $1', [id]);
  const before = await readRow();
  const holder = new Client(site.database.env.DATABASE_URL);
  await holder.connect();
  scratch.afterwards(() => holder.end());
  await holder.query('BEGIN');
  await holder.query('SELECT FROM characters WHERE id = $1 FOR UPDATE', [id]);

  const taps = Array.from({ length: 40 }, () => player.send(DAMAGE, { id }));
  const stuck = "pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'";
  await eventually(async () => expect(await site.count(stuck)).toBe(7));
  expect(await stranger.ask(VIEWER)).toMatchObject({ id: stranger.id });
  expect(await stranger.ask(DAMAGE, { id: strangersId })).toEqual({ userErrors: [] });
  for (const answer of await Promise.all(taps)) expect(answer).toMatchObject(UNAVAILABLE);

  await holder.query('ROLLBACK');
  expect(await readRow()).toEqual(before);
  expect(await player.ask(DAMAGE, { id })).toEqual({ userErrors: [] });
});

test('a server that hangs gives UNAVAILABLE, the site recovers, and it can stop during a hang', async () => {
  const { proxy, env } = await behindProxy();
  const server = scratch.start(env);
  const url = await server.url();
  const [host, player] = [await signUp(url), await signUp(url)];
  const [id, characterId] = [await createSession(host), await createCharacter(player)];

  proxy.hang();
  const requests = Array.from({ length: 15 }, () => host.send(VIEWER));
  expect((await fetch(`${url}/readyz`)).status).toBe(503);
  expect((await fetch(`${url}/healthz`)).status).toBe(200);
  for (const answer of await Promise.all(requests)) expect(answer).toMatchObject(UNAVAILABLE);

  proxy.recover();
  await eventually(async () => expect((await fetch(`${url}/readyz`)).status).toBe(200));
  const watcher = host.watch(ROSTER_CHANGED, { id });
  await watcher.next();
  await takeSeat(player, id, characterId);
  await eventually(async () => expect((await watcher.next()).gameSession.seats).toHaveLength(1));
  await watcher.close();

  proxy.hang();
  expect(await server.stop()).toBe(0);
  expect(server.output).not.toContain('Unexpected error');
});

test('slow work finishes, while a connection that was cut off is given up', async () => {
  const [{ database, proxy, env }, direct] = [
    await behindProxy(),
    await scratch.database(copyTemplate),
  ];
  const cut = (await scratch.site(database, env)).server.services.db;
  const { db } = (await scratch.site(direct)).server.services;
  const sleep = `SELECT pg_sleep(${TIME_LIMITS.silence + 2})`;
  const setUp = (work: string) =>
    db.transaction(async (transaction) => {
      await acquireLock(transaction, 'setUp');
      await transaction.query(work);
      return transaction.query('SHOW statement_timeout');
    });

  const [, first, second, failure] = await Promise.all([
    db.query(sleep),
    setUp(sleep),
    setUp('SELECT 1'),
    cut
      .transaction(async (transaction) => {
        await acquireLock(transaction, 'setUp');
        proxy.cutOpenConnections();
        await transaction.query('SELECT 1');
      })
      .catch((error: unknown) => error),
  ]);
  expect([...first, ...second]).toEqual([{ statement_timeout: '0' }, { statement_timeout: '0' }]);
  expect(await db.query('SHOW statement_timeout')).toEqual([{ statement_timeout: '30s' }]);
  expect(isDatabaseOutage(failure)).toBe(true);
  expect(await cut.query('SELECT 1 AS one')).toEqual([{ one: 1 }]);
});
