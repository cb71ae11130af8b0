import { createSession, type Player } from '../../../test/factories';
import { ROSTER_CHANGED } from '../../../test/operations';
import { useTestSite } from '../../../test/test-site';
import { socketClient } from '../../../test/watcher';

const site = useTestSite();
let player: Player;
let id: string;
beforeEach(async () => {
  player = await site.player();
  id = await createSession(player);
});

test("a user's twenty-first socket is turned away, and nobody else's is", async () => {
  const watchers = Array.from({ length: 20 }, () => player.watch(ROSTER_CHANGED, { id }));
  await Promise.all(watchers.map((watcher) => watcher.next()));
  expect(await player.watch(ROSTER_CHANGED, { id }).ending()).toEqual({
    closed: 1013,
    reason: 'Limit exceeded: at most 20 open sockets for one user.',
  });
  expect(await (await site.player()).watch(ROSTER_CHANGED, { id }).next()).toMatchObject({
    kind: 'SNAPSHOT',
  });
});

test("a user's fifty-first subscription is refused, on whichever socket", async () => {
  const client = socketClient(site.url, { cookie: player.cookie });
  for (let count = 0; count < 50; count += 1) {
    await client.iterate({ query: ROSTER_CHANGED, variables: { id } }).next();
  }
  expect(await player.watch(ROSTER_CHANGED, { id }).ending()).toMatchObject({
    errors: [{ extensions: { code: 'LIMIT_EXCEEDED', limit: 'subscriptions' } }],
  });
  await client.dispose();
});
