import { createClient } from 'graphql-ws';
import WebSocket from 'ws';
import { CREATE_API_TOKEN, SET_SUSPENDED } from '../../../../test/admin-operations';
import { createSession, PASSWORD, type Player } from '../../../../test/factories';
import { CHANGE_PASSWORD, ROSTER_CHANGED, VIEWER } from '../../../../test/operations';
import { useTestSite } from '../../../../test/test-site';

const site = useTestSite();
const TOKENS = '{ apiTokens { name lastUsedAt } }';
const REVOKE = 'mutation ($id: ID!) { revokeApiToken(id: $id) { userErrors { code } } }';

async function tokenOf(player: Player) {
  const input = { name: 'Roster bot', currentPassword: PASSWORD };
  const { secret, apiToken } = (await player.ask(CREATE_API_TOKEN, { input })).created;
  return { secret, id: apiToken.id, script: site.visitor({ authorization: `Bearer ${secret}` }) };
}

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
  expect(await script.ask(VIEWER)).toBeNull();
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
  expect(await script.ask(VIEWER)).toBeNull();
  await admin.ask(SET_SUSPENDED, { userId: player.id, isSuspended: false });
  expect(await script.ask(VIEWER)).toMatchObject({ id: player.id });

  await script.ask(CHANGE_PASSWORD, {
    input: { currentPassword: PASSWORD, password: 'another one' },
  });
  expect(await script.ask(VIEWER)).toBeNull();
});

test("a bad token never falls back to the cookie, and a proxy's credentials are ignored", async () => {
  const { cookie, id } = await site.player();
  const viewerWith = (authorization: string) => site.visitor({ cookie, authorization }).ask(VIEWER);
  expect(await viewerWith('Bearer ctree_wrong')).toBeNull();
  expect(await viewerWith('Basic Y2x1YjpjbHVi')).toMatchObject({ id });
});
