import { AUDIT_LOG } from '../../../../test/admin-operations';
import { createSession, takeSeat, updateSession, type Player } from '../../../../test/factories';
import { GAME_SESSION, ROSTER_CHANGED, VIEWER } from '../../../../test/operations';
import { useTestSite } from '../../../../test/test-site';

const site = useTestSite();

let admin: Player;
beforeAll(async () => {
  admin = await site.player('ADMIN');
});

function bulk(mutation: string, filter: object, expectedCount: number, more = '') {
  const type = mutation.includes('User') ? 'User' : 'GameSession';
  return admin.ask(
    `mutation ($filter: ${type}RowFilter!, $expectedCount: Int!) {
      ${mutation}(filter: $filter, expectedCount: $expectedCount, ${more}) {
        outcome { matchedCount changedCount } userErrors { code }
      }
    }`,
    { filter, expectedCount },
  );
}

async function changesTo(recordId: string) {
  const { nodes } = await admin.ask(AUDIT_LOG, { filter: { recordId } });
  return nodes.map(({ change }) => change);
}

test('a selection is suspended and restored like single users', async () => {
  const [ann, ben, cal] = [await site.player(), await site.player(), await site.player()];
  const watcher = ann.watch(ROSTER_CHANGED, { id: await createSession(ann) });
  await watcher.next();

  const { outcome } = await bulk(
    'bulkSetUserSuspended',
    { id: [ann.id, ben.id] },
    2,
    'isSuspended: true',
  );
  expect(outcome).toEqual({ matchedCount: 2, changedCount: 2 });
  expect(await watcher.ending()).toMatchObject({ closed: 4403 });
  expect([await ben.ask(VIEWER), await cal.ask(VIEWER)]).toMatchObject([null, { id: cal.id }]);

  const restored = await bulk('bulkSetUserSuspended', {}, 4, 'isSuspended: false');
  expect(restored.outcome).toEqual({ matchedCount: 4, changedCount: 2 });
  expect(await changesTo(ben.id)).toMatchObject([
    { fields: [{ field: 'isSuspended', before: 'true', after: 'false' }] },
    { fields: [{ field: 'isSuspended', before: 'false', after: 'true' }] },
  ]);
});

describe('over several batches', () => {
  const crowd = { search: '@crowd' };
  beforeAll(() =>
    site.sql(`INSERT INTO users (email, display_name)
      SELECT n || '@crowd.example', 'Crowd' FROM generate_series(1, 4001) AS n`),
  );

  test('nothing changes if the count is not the confirmed one, or no admin would be left', async () => {
    expect((await bulk('bulkSetUserRole', crowd, 4000, 'role: MOD')).userErrors).toEqual([
      { code: 'CONFLICT' },
    ]);
    const everyone = await site.count('users');
    expect((await bulk('bulkSetUserRole', {}, everyone, 'role: MOD')).userErrors).toEqual([
      { code: 'LAST_ADMIN' },
    ]);
    expect(await site.count("users WHERE role = 'MOD'")).toBe(0);
  });

  test('a fault in the last batch undoes the first', async () => {
    const [last] = await site.sql<{ id: string }>(
      "SELECT id FROM users WHERE display_name = 'Crowd' ORDER BY id DESC LIMIT 1",
    );
    await site.sql(
      `ALTER TABLE users ADD CONSTRAINT fault CHECK (role = 'USER' OR id <> '${last!.id}')`,
    );
    await expect(bulk('bulkSetUserRole', crowd, 4001, 'role: MOD')).rejects.toThrow(
      'Something went wrong',
    );
    await site.sql('ALTER TABLE users DROP CONSTRAINT fault');
    expect(await site.count("users WHERE role = 'MOD'")).toBe(0);
    expect(await site.count("audit_entries WHERE record_name = 'Crowd'")).toBe(0);
  });

  test('every match changes and is logged', async () => {
    expect((await bulk('bulkSetUserRole', crowd, 4001, 'role: MOD')).outcome.changedCount).toBe(
      4001,
    );
    expect(await site.count("users WHERE role = 'MOD'")).toBe(4001);
    expect(await site.count("audit_entries WHERE record_name = 'Crowd'")).toBe(4001);

    const first = await admin.ask(AUDIT_LOG, { first: 3 });
    const second = await admin.ask(AUDIT_LOG, { first: 3, after: first.pageInfo.endCursor });
    expect([...first.nodes, ...second.nodes]).toEqual(
      (await admin.ask(AUDIT_LOG, { first: 6 })).nodes,
    );
  });
});

test('cancelling leaves finished sessions alone, deleting takes all, and watchers hear of both', async () => {
  const [host, player] = [await site.player(), await site.player()];
  const [open, played] = [
    await createSession(host, { title: 'Bulk open' }),
    await createSession(host, { title: 'Bulk played' }),
  ];
  await takeSeat(player, open);
  await updateSession(host, played, { status: 'COMPLETED' });
  const watcher = player.watch(ROSTER_CHANGED, { id: open });
  await watcher.next();

  const filter = { title: { contains: 'Bulk' } };
  expect((await bulk('bulkCancelGameSessions', filter, 2)).outcome).toEqual({
    matchedCount: 2,
    changedCount: 1,
  });
  expect(await watcher.next()).toMatchObject({ kind: 'UPDATED' });
  expect(await host.ask(GAME_SESSION, { id: open })).toMatchObject({
    status: 'CANCELLED',
    version: 2,
  });
  expect(await host.ask(GAME_SESSION, { id: played })).toMatchObject({ status: 'COMPLETED' });

  expect((await bulk('bulkDeleteGameSessions', filter, 2)).outcome.changedCount).toBe(2);
  expect(await watcher.next()).toMatchObject({ kind: 'DELETED' });
  expect(await changesTo(open)).toMatchObject([
    {
      action: 'DELETED',
      recordName: 'Bulk open',
      fields: expect.arrayContaining([{ field: 'seats', before: 'Moonshine', after: null }]),
    },
    { action: 'UPDATED', fields: [{ field: 'status', before: 'SCHEDULED', after: 'CANCELLED' }] },
  ]);
  await watcher.close();
});

test("a bulk action is logged on the admin's own sessions too, and never demotes them", async () => {
  const id = await createSession(admin);
  await bulk('bulkCancelGameSessions', { id: [id] }, 1);
  expect(await changesTo(id)).toHaveLength(1);

  const other = await site.player('ADMIN');
  const { userErrors } = await bulk('bulkSetUserRole', { id: [admin.id] }, 1, 'role: USER');
  expect(userErrors).toEqual([{ code: 'FORBIDDEN' }]);
  expect([await admin.ask(VIEWER), await other.ask(VIEWER)]).toMatchObject(
    Array(2).fill({ role: 'ADMIN' }),
  );
});

test("an admin's ordinary edit of another's session is logged, and its host's is not", async () => {
  const [host, player] = [await site.player(), await site.player()];
  const id = await createSession(host);
  await takeSeat(player, id);
  await updateSession(host, id, { title: 'By the host' });
  await updateSession(admin, id, { title: 'By the admin' });
  await admin.ask(
    `mutation { removePlayer(gameSessionId: "${id}", playerId: "${player.id}") { userErrors { code } } }`,
  );
  expect(await changesTo(id)).toMatchObject([
    { fields: [{ field: 'seats', before: 'Moonshine', after: null }] },
    { fields: [{ field: 'title', before: 'By the host', after: 'By the admin' }] },
  ]);
});
