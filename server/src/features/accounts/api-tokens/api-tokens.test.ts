import { createClient } from 'graphql-ws';
import WebSocket from 'ws';
import { CREATE_API_TOKEN, SET_ROLE, SET_SUSPENDED } from '../../../../test/admin-operations';
import type { ApiClient } from '../../../../test/api-client';
import { createSession, PASSWORD, updateSession, type Player } from '../../../../test/factories';
import { CHANGE_PASSWORD, ROSTER_CHANGED, VIEWER } from '../../../../test/operations';
import { useTestSite } from '../../../../test/test-site';

const site = useTestSite();
const TOKENS = '{ apiTokens { name lastUsedAt } }';
const REVOKE = 'mutation ($id: ID!) { revokeApiToken(id: $id) { userErrors { code } } }';

async function tokenOf(player: Player, asked: object = { scopes: ['WRITE'] }) {
  const input = { name: 'Roster bot', currentPassword: PASSWORD, ...asked };
  const { secret, apiToken } = (await player.ask(CREATE_API_TOKEN, { input })).created;
  return { secret, id: apiToken.id, script: site.visitor({ authorization: `Bearer ${secret}` }) };
}

const REFUSED = { status: 401, errors: [{ extensions: { code: 'UNAUTHENTICATED' } }] };

test('a token acts as its owner, is stored hashed, and shows when it was used', async () => {
  const player = await site.player();
  const { secret, script } = await tokenOf(player);
  expect(await player.ask(TOKENS)).toEqual([{ name: 'Roster bot', lastUsedAt: null }]);

  expect(await script.ask(VIEWER)).toMatchObject({ id: player.id });
  expect((await player.ask(TOKENS))[0].lastUsedAt).toEqual(expect.any(String));
  const stored = JSON.stringify(await site.sql('SELECT * FROM api_tokens'));
  const exported = await (await player.download('/my-data.json')).text();
  expect(exported).toContain('Roster bot');
  expect(stored + exported + site.logLines.join()).not.toContain(secret.slice(-20));
});

test('making one needs a name and the password', async () => {
  const player = await site.player();
  const refusal = async (input) => (await player.ask(CREATE_API_TOKEN, { input })).userErrors;
  expect(await refusal({ name: ' ', currentPassword: PASSWORD })).toMatchObject([
    { field: 'name' },
  ]);
  expect(await refusal({ name: 'Bot' })).toMatchObject([{ field: 'currentPassword' }]);
  expect(await player.ask(TOKENS)).toEqual([]);
});

test('only its owner can revoke it, which closes its socket and leaves the browser signed in', async () => {
  const [player, stranger] = [await site.player(), await site.player('ADMIN')];
  const { id, script } = await tokenOf(player);
  const watcher = script.watch(ROSTER_CHANGED, { id: await createSession(script) });
  expect(await watcher.next()).toMatchObject({ kind: 'SNAPSHOT' });

  expect(await stranger.ask(REVOKE, { id })).toEqual({ userErrors: [{ code: 'NOT_FOUND' }] });
  expect(await player.ask(REVOKE, { id })).toEqual({ userErrors: [] });
  expect(await watcher.ending()).toMatchObject({ closed: 4403 });
  expect(await script.send(VIEWER)).toMatchObject(REFUSED);
  expect(await player.ask(VIEWER)).toMatchObject({ id: player.id });
});

test('a socket takes it as a connection parameter too', async () => {
  const player = await site.player();
  const { secret } = await tokenOf(player);
  const client = createClient({
    url: `${site.url.replace('http', 'ws')}/graphql`,
    webSocketImpl: WebSocket,
    connectionParams: { authorization: `Bearer ${secret}` },
  });
  const events = client.iterate({
    query: ROSTER_CHANGED,
    variables: { id: await createSession(player) },
  });
  expect((await events.next()).value.data.rosterChanged.kind).toBe('SNAPSHOT');
  await events.return?.();
  await client.dispose();
});

test('it stops during a suspension, and for good at a change of password', async () => {
  const [player, admin] = [await site.player(), await site.player('ADMIN')];
  const { script } = await tokenOf(player);
  await admin.ask(SET_SUSPENDED, { userId: player.id, isSuspended: true });
  expect(await script.send(VIEWER)).toMatchObject(REFUSED);
  await admin.ask(SET_SUSPENDED, { userId: player.id, isSuspended: false });
  expect(await script.ask(VIEWER)).toMatchObject({ id: player.id });

  await script.ask(CHANGE_PASSWORD, {
    input: { currentPassword: PASSWORD, password: 'another one' },
  });
  expect(await script.send(VIEWER)).toMatchObject(REFUSED);
});

test("a bad token never falls back to the cookie, and a proxy's credentials are ignored", async () => {
  const { cookie, id } = await site.player();
  const viewerWith = (authorization: string) =>
    site.visitor({ cookie, authorization }).send(VIEWER);
  expect(await viewerWith('Bearer ctree_wrong')).toMatchObject(REFUSED);
  expect(await viewerWith('Basic Y2x1YjpjbHVi')).toMatchObject({ data: { viewer: { id } } });
});

describe('scopes', () => {
  /** What a script can do, each tried for real. */
  async function reachOf(script: ApiClient, privateId: string): Promise<string[]> {
    const works = async (query: string) => !(await script.send(query)).errors;
    const downloads = async (path: string) => {
      const response = await script.download(path);
      await response.arrayBuffer();
      return response.ok;
    };
    const watcher = script.watch(ROSTER_CHANGED, { id: privateId });
    const watched = await watcher.nextResult().catch(() => undefined);
    await watcher.close();
    const tried = {
      read: await works('{ apiTokens { id } }'),
      write: await works('mutation { updateProfile(input: {}) { userErrors { code } } }'),
      adminRead: await works('{ adminOverview { userCount } }'),
      adminRow: (await script.ask(`{ gameSession(id: "${privateId}") { id } }`)) !== null,
      adminSocket: Boolean(watched?.data),
      adminRoute: await downloads('/admin/export.csv?subject=users'),
      adminWrite: await works('mutation { deleteSavedQuery(id: "none") { deletedId } }'),
      backup: await downloads('/admin/site.ctbackup'),
    };
    return Object.keys(tried).filter((name) => tried[name]);
  }

  const ADMIN_READING = ['adminRead', 'adminRow', 'adminSocket', 'adminRoute'];
  let admin: Player;
  let privateId: string;
  beforeAll(async () => {
    admin = await site.player('ADMIN');
    privateId = await createSession(await site.player(), { isPublic: false });
  });

  test.each([
    [undefined, ['read']],
    [[], ['read']],
    [['WRITE'], ['read', 'write']],
    [['ADMIN'], ['read', ...ADMIN_READING]],
    [
      ['WRITE', 'ADMIN'],
      ['read', 'write', ...ADMIN_READING, 'adminWrite'],
    ],
    [['BACKUP'], ['read', 'backup']],
  ])("an admin's token with %j reaches exactly that far", async (scopes, reach) => {
    const { script } = await tokenOf(admin, { scopes });
    expect(await reachOf(script, privateId)).toEqual(reach);
  });

  test("no scope outlasts its owner's role, or can be asked for without it", async () => {
    const owner = await site.player('ADMIN');
    const { script } = await tokenOf(owner, { scopes: ['WRITE', 'ADMIN', 'BACKUP'] });
    await site.setRole(owner, 'MOD');
    expect(await reachOf(script, privateId)).toEqual(['read', 'write']);

    const narrowToken = (await tokenOf(admin)).script;
    for (const caller of [owner, narrowToken]) {
      for (const scope of ['ADMIN', 'BACKUP']) {
        const input = { name: 'More', currentPassword: PASSWORD, scopes: [scope] };
        const { userErrors } = await caller.ask(CREATE_API_TOKEN, { input });
        expect(userErrors).toMatchObject([{ code: 'FORBIDDEN', field: 'scopes' }]);
      }
    }
  });

  test('the audit log names the token, and finds it by that name', async () => {
    const { script } = await tokenOf(admin, { name: 'Promoter', scopes: ['WRITE', 'ADMIN'] });
    await script.ask(SET_ROLE, { userId: (await site.player()).id, role: 'MOD' });
    const log = await admin.ask(
      '{ auditLog(filter: { search: "promoter" }) { nodes { adminId tokenName } } }',
    );
    expect(log.nodes).toEqual([{ adminId: admin.id, tokenName: 'Promoter' }]);
  });
});

test('a token lasts 90 days unless asked otherwise, and then stops everywhere', async () => {
  const player = await site.player();
  const { id, script } = await tokenOf(player, {});
  await tokenOf(player, { expiresInDays: null });
  const [lasting, usual] = await player.ask('{ apiTokens { scopes createdAt expiresAt } }');
  expect(lasting).toMatchObject({ scopes: ['READ'], expiresAt: null });
  expect((Date.parse(usual.expiresAt) - Date.parse(usual.createdAt)) / 86_400_000).toBeCloseTo(90);

  const gameSessionId = await createSession(player);
  const watcher = script.watch(ROSTER_CHANGED, { id: gameSessionId });
  await watcher.next();
  await site.sql("UPDATE api_tokens SET expires_at = now() - interval '1 second' WHERE id = $1", [
    id,
  ]);
  await updateSession(player, gameSessionId, { title: 'After the token expired' });
  expect(await watcher.ending()).toBe('completed');
  expect(await script.send(VIEWER)).toMatchObject(REFUSED);
  expect((await script.download('/my-data.json')).status).toBe(401);
  expect(await script.watch(ROSTER_CHANGED, { id: gameSessionId }).ending()).toMatchObject({
    errors: REFUSED.errors,
  });

  const input = { name: 'Never', currentPassword: PASSWORD, expiresInDays: 0 };
  expect((await player.ask(CREATE_API_TOKEN, { input })).userErrors).toMatchObject([
    { field: 'expiresInDays' },
  ]);
});
