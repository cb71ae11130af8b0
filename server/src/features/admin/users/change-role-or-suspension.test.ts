import { AUDIT_LOG, SET_ROLE, SET_SUSPENDED } from '../../../../test/admin-operations';
import { createSession, PASSWORD, type Player } from '../../../../test/factories';
import { ROSTER_CHANGED, SIGN_IN, VIEWER } from '../../../../test/operations';
import { useTestSite } from '../../../../test/test-site';

const site = useTestSite();
const USERS = `query ($search: String, $after: String) {
  users(filter: { search: $search }, first: 2, after: $after) {
    nodes { displayName } pageInfo { endCursor hasNextPage }
  }
}`;
const DELETE_ACCOUNT = `mutation {
  deleteAccount(input: { currentPassword: "${PASSWORD}" }) { userErrors { code } }
}`;

let admin: Player;
beforeAll(async () => {
  admin = await site.player('ADMIN');
});

test('any role can be set from any other, and a demoted admin loses access on the next request', async () => {
  const other = await site.player();
  for (const role of ['ADMIN', 'MOD', 'ADMIN', 'USER', 'MOD', 'USER']) {
    expect((await admin.ask(SET_ROLE, { userId: other.id, role })).user.role).toBe(role);
    const { errors } = await other.send(USERS);
    expect(errors?.[0]?.extensions?.code).toBe(role === 'ADMIN' ? undefined : 'FORBIDDEN');
    expect((await other.download('/admin/export.csv')).status).toBe(role === 'ADMIN' ? 200 : 403);
  }
});

test('an unknown or malformed id is not found', async () => {
  for (const userId of ['nobody', '00000000-0000-0000-0000-000000000000']) {
    const { userErrors } = await admin.ask(SET_ROLE, { userId, role: 'MOD' });
    expect(userErrors).toMatchObject([{ code: 'NOT_FOUND', field: 'userId' }]);
  }
});

test('the last admin stays, and a suspended admin does not count as another', async () => {
  const other = await site.player('ADMIN');
  await admin.ask(SET_SUSPENDED, { userId: other.id, isSuspended: true });

  const demotion = await admin.ask(SET_ROLE, { userId: admin.id, role: 'MOD' });
  expect(demotion.userErrors).toMatchObject([{ code: 'LAST_ADMIN' }]);
  expect((await admin.ask(DELETE_ACCOUNT)).userErrors).toEqual([{ code: 'LAST_ADMIN' }]);
  const suspension = await admin.ask(SET_SUSPENDED, { userId: admin.id, isSuspended: true });
  expect(suspension.userErrors).toMatchObject([{ code: 'FORBIDDEN' }]);
});

test('suspension ends sign-ins and sockets, and only the right password is told of it', async () => {
  const player = await site.player();
  const watcher = player.watch(ROSTER_CHANGED, { id: await createSession(player) });
  await watcher.next();
  const signIn = async (password: string) =>
    (await site.visitor().ask(SIGN_IN, { input: { email: player.email, password } })).userErrors;

  await admin.ask(SET_SUSPENDED, { userId: player.id, isSuspended: true });
  expect(await watcher.ending()).toMatchObject({ closed: 4403 });
  expect(await signIn(PASSWORD)).toMatchObject([{ code: 'SUSPENDED' }]);
  expect(await signIn('a guess')).toMatchObject([{ code: 'INVALID_CREDENTIALS' }]);

  await admin.ask(SET_SUSPENDED, { userId: player.id, isSuspended: false });
  expect(await player.ask(VIEWER)).toBeNull();
  expect(await signIn(PASSWORD)).toEqual([]);
});

test('the log has who, when, before and after, and forgets the name of a deleted account', async () => {
  const player = await site.player();
  const log = async () => (await admin.ask(AUDIT_LOG, { filter: { recordId: player.id } })).nodes;
  await admin.ask(SET_ROLE, { userId: player.id, role: 'MOD' });
  await admin.ask(SET_ROLE, { userId: player.id, role: 'MOD' });

  const [entry, ...others] = await log();
  expect(others).toEqual([]);
  expect(Math.abs(Date.parse(entry.createdAt) - Date.now())).toBeLessThan(600_000);
  expect(entry).toMatchObject({
    adminId: admin.id,
    adminName: admin.email.split('@')[0],
    change: {
      kind: 'USER',
      action: 'UPDATED',
      recordName: player.email.split('@')[0],
      fields: [{ field: 'role', before: 'USER', after: 'MOD' }],
    },
  });

  await player.ask(DELETE_ACCOUNT);
  expect(await log()).toMatchObject([{ change: { recordName: null } }]);
});

test('users come in the order of their names whatever the case, through ties', async () => {
  const names = ['ann', 'Ann', 'ANN', 'Bea', 'cal', 'Dee'];
  await site.sql(
    `INSERT INTO users (email, display_name)
     SELECT gen_random_uuid() || '@ordered.example', unnest($1::text[])`,
    [names.toReversed()],
  );
  const found: string[] = [];
  let page;
  do {
    page = await admin.ask(USERS, { search: '@ordered', after: page?.pageInfo.endCursor });
    found.push(...page.nodes.map(({ displayName }) => displayName));
  } while (page.pageInfo.hasNextPage);
  expect(found.map((name) => name.toLowerCase())).toEqual(names.map((name) => name.toLowerCase()));
  expect(new Set(found).size).toBe(names.length);
});
