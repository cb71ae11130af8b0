import {
  createCharacter,
  createSession,
  PASSWORD,
  takeSeat,
  updateSession,
  type Player,
} from '../../../test/factories';
import {
  DELETE_ACCOUNT,
  GAME_SESSION,
  JOIN,
  ROSTER_CHANGED,
  VIEWER,
} from '../../../test/operations';
import { refusalOf } from '../../../test/hosting';
import { useTestSite } from '../../../test/test-site';

const site = useTestSite();
let leaver: Player;
let other: Player;
beforeEach(async () => {
  [leaver, other] = [await site.player(), await site.player()];
});

const deleteAccount = (client: Player, currentPassword = PASSWORD) =>
  client.ask(DELETE_ACCOUNT, { input: { currentPassword } });

async function sessionWith(host: Player, player: Player, status = 'CONFIRMED') {
  const id = await createSession(host);
  await takeSeat(player, id);
  await updateSession(host, id, { status });
  return id;
}

test("the download holds the user's own data, and no secret or other person's details", async () => {
  await sessionWith(leaver, other);
  await sessionWith(other, leaver);
  const response = await fetch(`${site.url}/my-data.json`, { headers: { cookie: leaver.cookie } });
  const text = await response.text();

  expect(response.headers.get('content-disposition')).toContain('attachment');
  expect(JSON.parse(text)).toMatchObject({
    format: 'cotton-tree-personal-data',
    version: 1,
    account: { email: leaver.email, language: 'en' },
    signIns: [{ createdAt: expect.any(String) }],
    characters: [{ name: 'Moonshine', stats: { soul: 4 } }],
    hostedSessions: [{ title: 'Chains on the Hill Road' }],
    seats: [{ characterName: 'Moonshine' }],
  });
  expect(text).not.toMatch(new RegExp(`argon2|Hash|${other.id}|${other.email}`));
});

test('the download does not name whoever was asked to take a session over', async () => {
  const gameSessionId = await sessionWith(leaver, other);
  expect(await refusalOf(leaver, 'offerHandover', { gameSessionId, userId: other.id })).toEqual([]);
  expect(await (await leaver.download('/my-data.json')).text()).not.toContain(other.id);
});

test('a visitor who asks for the download is sent to log in', async () => {
  const response = await fetch(`${site.url}/my-data.json`, { redirect: 'manual' });
  expect(response.headers.get('location')).toBe('/login?next=/settings');
});

test('deleting does to each kind of session what its preview and description say', async () => {
  const hostedEmpty = await createSession(leaver);
  const hostedOpen = await sessionWith(leaver, other);
  const hostedDone = await sessionWith(leaver, other, 'COMPLETED');
  const playedOpen = await sessionWith(other, leaver);
  const playedDone = await sessionWith(other, leaver, 'COMPLETED');
  const watcher = other.watch(ROSTER_CHANGED, { id: hostedOpen });
  await watcher.next();
  expect(
    await leaver.ask('{ accountDeletionPreview { charactersDeleted sessionsCancelled } }'),
  ).toEqual({
    charactersDeleted: 2,
    sessionsCancelled: 1,
  });

  expect(await deleteAccount(leaver)).toEqual({ deletedId: leaver.id, userErrors: [] });
  const read = (id: string) => other.ask(GAME_SESSION, { id });
  expect(await watcher.next()).toMatchObject({
    kind: 'UPDATED',
    gameSession: { status: 'CANCELLED' },
  });
  expect(await read(hostedEmpty)).toBeNull();
  expect(await read(hostedDone)).toMatchObject({
    status: 'COMPLETED',
    seats: [{ player: { id: other.id } }],
  });
  expect(await read(playedOpen)).toMatchObject({ seats: [] });
  expect(await read(playedDone)).toMatchObject({
    seats: [{ characterName: 'Moonshine', player: null }],
  });
});

test('deleting ends sign-ins and sockets, and leaves the id and address in no table', async () => {
  const watcher = leaver.watch(ROSTER_CHANGED, {
    id: await sessionWith(other, leaver, 'COMPLETED'),
  });
  await watcher.next();
  await site.settle();
  const copiedCookie = site.visitor({ cookie: leaver.cookie });

  await deleteAccount(leaver);
  expect(await watcher.ending()).toMatchObject({ closed: 4403 });
  expect(await copiedCookie.ask(VIEWER)).toBeNull();
  for (const { tableName } of site.server.services.db.entityMetadatas) {
    const rows = JSON.stringify(await site.sql(`SELECT * FROM ${tableName}`));
    expect(rows).not.toMatch(new RegExp(`${leaver.id}|${leaver.email}`));
  }
});

test('deleting leaves nothing that the user wrote in any table, the audit log, a job or the outbox', async () => {
  const admin = await site.player();
  await site.setRole(admin, 'ADMIN');
  const texts = ['description', 'location', 'directions', 'contentNotes'];
  const written = Object.fromEntries(texts.map((field) => [field, `MARKER ${field}`]));
  const [kept, deleted] = [
    await createSession(leaver, written),
    await createSession(leaver, written),
  ];
  await takeSeat(other, kept);
  await updateSession(admin, kept, { location: 'MARKER, corrected' });
  await updateSession(admin, deleted, { title: 'MARKER title' });

  const gameSessionId = await createSession(other);
  await takeSeat(leaver, gameSessionId);
  const refusals = [
    await refusalOf(leaver, 'roll', { input: { gameSessionId, dice: '2d6', label: 'MARKER' } }),
    await refusalOf(leaver, 'postMessage', { gameSessionId, body: 'MARKER' }),
    await refusalOf(other, 'inviteByEmail', {
      gameSessionId: await createSession(other),
      email: leaver.email,
    }),
  ];
  expect(refusals.flat()).toEqual([]);
  await site.settle();
  expect(await site.outbox.lettersTo(leaver.email)).not.toEqual([]);

  await deleteAccount(leaver);
  expect(await site.outbox.lettersTo(leaver.email)).toEqual([]);
  expect(await site.outbox.lettersTo(other.email)).not.toEqual([]);
  const tables = site.server.services.db.entityMetadatas.map(({ tableName }) => tableName);
  for (const table of [...tables, 'pgboss.job']) {
    const rows = JSON.stringify(await site.sql(`SELECT * FROM ${table}`));
    expect(`${table} ${rows}`).not.toMatch(new RegExp(`marker|${leaver.id}|${leaver.email}`, 'i'));
  }
  const rolls = await other.ask(`{ rolls(gameSessionId: "${gameSessionId}") { nodes { label } } }`);
  expect(rolls.nodes).toEqual([{ label: '2d6' }]);
  await site.setRole(admin, 'USER');
});

test('deleting asks for the password', async () => {
  expect((await deleteAccount(leaver, 'not it')).userErrors).toMatchObject([
    { field: 'currentPassword' },
  ]);
  expect(await leaver.ask(VIEWER)).not.toBeNull();
});

test('joins that race the deletion leave no seat behind', async () => {
  const ids = await Promise.all(Array.from({ length: 6 }, () => createSession(other)));
  const characterId = await createCharacter(leaver);
  const racer = site.visitor({ cookie: leaver.cookie });
  const [, ...joins] = await Promise.all([
    deleteAccount(leaver),
    ...ids.map((id) => racer.send(JOIN, { id, characterId })),
  ]);

  expect(JSON.stringify(joins)).not.toContain('INTERNAL_SERVER_ERROR');
  for (const id of ids) expect((await other.ask(GAME_SESSION, { id })).seats).toEqual([]);
});

test('of the last two admins deleting themselves at once, one remains', async () => {
  await site.setRole(leaver, 'ADMIN');
  await site.setRole(other, 'ADMIN');
  const answers = await Promise.all([deleteAccount(leaver), deleteAccount(other)]);
  expect(answers.flatMap(({ userErrors }) => userErrors)).toMatchObject([{ code: 'LAST_ADMIN' }]);
  expect(await site.count("users WHERE role = 'ADMIN'")).toBe(1);
});
