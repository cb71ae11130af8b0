import { eventually } from '../../../test/eventually';
import { CATALOG, VIEWER } from '../../../test/operations';
import { useTestSite } from '../../../test/test-site';
import { runLongTransaction } from './long-transaction';

const site = useTestSite();

beforeAll(() =>
  site.sql(`
    CREATE TABLE drafts (id integer PRIMARY KEY);
    CREATE TABLE others (id integer);
    CREATE VIEW listed AS SELECT id FROM drafts;
    CREATE FUNCTION total() RETURNS integer LANGUAGE plpgsql
      AS 'BEGIN RETURN (SELECT count(*) FROM public.drafts); END'`),
);

/** Writes a row, gives way until `meanwhile` has ended, and then rolls back. */
async function duringLongWrite(write: string, meanwhile: () => Promise<unknown>) {
  const failure = new Error('Rolled back');
  const transaction = runLongTransaction(site.server.services.db, async (own, giveWay) => {
    await own.query(write);
    let hasEnded = false;
    const others = meanwhile().finally(() => (hasEnded = true));
    others.catch(() => undefined);
    await eventually(async () => {
      await giveWay();
      expect(hasEnded).toBe(true);
    });
    await others;
    throw failure;
  });
  await expect(transaction).rejects.toBe(failure);
}

test('a signed-in query is answered while the game data is being written', async () => {
  const player = await site.player();
  const before = await player.send(CATALOG);
  let catalog!: Promise<{ data?: unknown }>;
  await duringLongWrite("UPDATE classes SET name = name || '?'", async () => {
    catalog = player.send(CATALOG);
    expect(await player.ask(VIEWER)).toMatchObject({ id: player.id });
  });
  expect((await catalog).data).toEqual(before.data);
});

test.each([
  'SELECT count(*)::integer AS found FROM drafts',
  'SELECT count(*)::integer AS found FROM drafts WHERE id = 1',
  'SELECT count(*)::integer AS found FROM listed',
  'SELECT total() AS found',
])('no uncommitted row is seen by %s', async (statement) => {
  let answer!: Promise<unknown>;
  await duringLongWrite('INSERT INTO drafts VALUES (1)', () => {
    answer = site.sql(statement);
    return site.sql('SELECT 1');
  });
  expect(await answer).toEqual([{ found: 0 }]);
});

test("someone else's write waits, and outlives the rollback", async () => {
  let writes!: Promise<unknown>;
  await duringLongWrite('INSERT INTO drafts VALUES (1)', () => {
    writes = Promise.all([
      site.sql('INSERT INTO others VALUES (1)'),
      site.sql('WITH added AS (INSERT INTO others VALUES (2) RETURNING id) SELECT id FROM added'),
    ]);
    return site.sql('SELECT 1');
  });
  await writes;
  expect(await site.count('others')).toBe(2);
});

test('a read that fails gets its own error, and the transaction still commits', async () => {
  let failure!: Promise<unknown>;
  await runLongTransaction(site.server.services.db, async (own, giveWay) => {
    failure = site.sql('SELECT 1 / 0').catch((error) => error.message);
    await giveWay();
    await own.query('INSERT INTO drafts VALUES (7)');
  });
  expect(await failure).toBe('division by zero');
  expect(await site.sql('DELETE FROM drafts RETURNING id')).toEqual([[{ id: 7 }], 1]);
});
