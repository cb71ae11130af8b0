import { createSession, takeSeat } from '../../../test/factories';
import {
  act,
  arrive,
  invitationToken,
  refusalOf,
  sessionOf,
  verifiedPlayer,
} from '../../../test/hosting';
import { ROSTER_CHANGED } from '../../../test/operations';
import { useTestSite } from '../../../test/test-site';

const site = useTestSite();
const BOARD = `subscription ($id: ID!) {
  boardChanged(gameSessionId: $id) { kind deletedId message { body } latest { nodes { body } } }
}`;
const MESSAGES = 'query ($id: ID!) { messages(gameSessionId: $id) { nodes { id body } } }';

test('members post, read and delete live, and nobody else can', async () => {
  const [host, ann, ben, waiter, admin] = [
    await verifiedPlayer(site),
    await verifiedPlayer(site),
    await verifiedPlayer(site),
    await verifiedPlayer(site),
    await site.player('ADMIN'),
  ];
  const id = await createSession(host, { maxPlayers: 2 });
  for (const player of [ann, ben, waiter]) await arrive(player, id);
  await act(host, 'postMessage', { gameSessionId: id, body: 'Welcome' });
  const watcher = ben.watch(BOARD, { id });
  expect(await watcher.next()).toMatchObject({
    kind: 'SNAPSHOT',
    latest: { nodes: [{ body: 'Welcome' }] },
  });

  const body = '<b>Zoë</b> 🌳\nsecond line';
  const { message } = await act(ann, 'postMessage', { gameSessionId: id, body }, 'message { id }');
  expect(await watcher.next()).toMatchObject({ kind: 'POSTED', message: { body } });
  expect(await refusalOf(ann, 'postMessage', { gameSessionId: id, body: ' ' })).toEqual([
    'required',
  ]);
  expect(await refusalOf(ben, 'deleteMessage', { gameSessionId: id, id: message.id })).toEqual([
    'notGameMaster',
  ]);
  await act(host, 'deleteMessage', { gameSessionId: id, id: message.id });
  expect(await watcher.next()).toMatchObject({ kind: 'DELETED', deletedId: message.id });
  await watcher.close();

  for (const outsider of [waiter, admin]) {
    expect(await outsider.ask(MESSAGES, { id })).toBeNull();
    expect(await refusalOf(outsider, 'postMessage', { gameSessionId: id, body })).toEqual([
      'notMember',
    ]);
    expect(
      await outsider
        .watch(BOARD, { id })
        .nextResult()
        .catch((errors) => ({ errors })),
    ).toMatchObject({ errors: [{ extensions: { code: 'NOT_FOUND' } }] });
  }
});

test('a player removed from a private session gets no more of its events, messages or mail', async () => {
  const [host, player] = [await verifiedPlayer(site), await verifiedPlayer(site)];
  const id = await createSession(host, { isPublic: false });
  await act(player, 'acceptInvitation', { token: await invitationToken(host, id) });
  await takeSeat(player, id);
  await act(host, 'postMessage', { gameSessionId: id, body: 'Before' });
  const watchers = [player.watch(ROSTER_CHANGED, { id }), player.watch(BOARD, { id })];
  for (const watcher of watchers) await watcher.next();

  await act(host, 'removePlayer', { gameSessionId: id, playerId: player.id });
  for (const watcher of watchers) expect(await watcher.ending()).toBe('completed');
  await act(host, 'postMessage', { gameSessionId: id, body: 'After' });
  expect([await sessionOf(player, id, 'id'), await player.ask(MESSAGES, { id })]).toEqual([
    null,
    null,
  ]);

  await site.runDelayedJobs();
  expect((await site.outbox.lettersTo(player.email)).map(({ text }) => text).join()).not.toMatch(
    /Before|After/,
  );
  await site.outbox.waitFor(player.email, 'You were removed');
});

test("running one session gives no right to delete another's messages", async () => {
  const [host, other] = [await site.player(), await site.player()];
  const [theirs, own] = [await createSession(host), await createSession(other)];
  const { message } = await act(
    host,
    'postMessage',
    { gameSessionId: theirs, body: 'Stay' },
    'message { id }',
  );
  await act(other, 'deleteMessage', { gameSessionId: own, id: message.id });
  expect(await site.count(`messages WHERE id = '${message.id}'`)).toBe(1);
});
