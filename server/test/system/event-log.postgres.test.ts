import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { Client } from 'pg';
import { createSession, signUp, updateSession, type Player } from '../factories';
import { act } from '../hosting';
import { useTwoProcesses, via } from '../two-processes';

const pair = useTwoProcesses();
const TRY_AGAIN_LATER = 1013;
const WATCH = `subscription ($after: String) {
  gameSessionEvents(after: $after) { cursor kind gameSessionId gameSession { title } player { id } }
}`;

/** Follows the log to the session named End, dropping its socket and changing process at random. */
async function follow(bot: Player, seed: number) {
  const lives = fc.sample(
    fc.record({
      url: fc.constantFrom(pair.east, pair.west),
      events: fc.integer({ min: 1, max: 9 }),
    }),
    { seed, numRuns: 500 },
  );
  const received: {
    cursor: string;
    kind: string;
    gameSessionId: string;
    player: { id: string } | null;
  }[] = [];
  for (const { url, events } of lives) {
    const watcher = via(url, bot).watch(WATCH, { after: received.at(-1)?.cursor });
    try {
      for (let count = 0; count < events; count += 1) {
        const event = await watcher.next();
        received.push(event);
        if (event.gameSession?.title === 'End') return received;
      }
    } catch (failure) {
      const { code, reason } = failure as { code?: number; reason?: string };
      const text = `${code} ${reason} ${String(failure)} ${JSON.stringify(failure)}`;
      // A process asks for patience while it has no LISTEN connection, or too many closing sockets.
      if (code !== TRY_AGAIN_LATER && !text.includes('Live updates are unavailable'))
        throw new Error(text, { cause: failure });
      await sleep(200);
    } finally {
      await watcher.close();
    }
  }
  throw new Error('The end never came');
}

test('bots that are cut off during racing joins, leaves and edits get every event once, in order', async () => {
  const [host, outsider] = [await signUp(pair.east), await signUp(pair.west)];
  const crowd = await pair.crowd(6);
  const tables = [
    await createSession(host, { maxPlayers: 8 }),
    await createSession(host, { maxPlayers: 8 }),
    await createSession(host, { maxPlayers: 8 }),
  ];
  const secret = await createSession(host, { isPublic: false });
  const following = Promise.all([follow(host, 1), follow(outsider, 2)]);
  // A failure is reported where this is awaited, and must not end the worker before then.
  following.catch(() => undefined);

  const ROUNDS = 4;
  const playing = crowd.flatMap(({ client, characterId }) =>
    tables.map(async (gameSessionId) => {
      for (let round = 0; round < ROUNDS; round += 1) {
        expect(
          (await act(client, 'joinGameSession', { gameSessionId, characterId })).userErrors,
        ).toEqual([]);
        expect((await act(client, 'leaveGameSession', { gameSessionId })).userErrors).toEqual([]);
      }
    }),
  );
  const editing = [...tables, secret].map(async (id) => {
    for (let round = 0; round < ROUNDS; round += 1)
      await updateSession(via(pair.west, host), id, { title: `Edit ${round}` });
  });
  await Promise.all([...playing, ...editing, sleep(300).then(() => pair.cutListeners())]);
  await createSession(host, { title: 'End' });
  const [ofHost, ofOutsider] = await following;

  const log = await pair.sql('SELECT id FROM game_session_events ORDER BY position');
  expect(ofHost.map(({ cursor }) => cursor)).toEqual(log.map(({ id }) => id));
  expect(ofHost).toHaveLength(5 + ROUNDS * (2 * playing.length + editing.length));
  expect(ofOutsider.map(({ cursor }) => cursor)).toEqual(
    ofHost.filter((event) => event.gameSessionId !== secret).map(({ cursor }) => cursor),
  );
  for (const { client } of crowd) {
    for (const table of tables) {
      const own = ofHost.filter(
        ({ player, gameSessionId }) => player?.id === client.id && gameSessionId === table,
      );
      expect(own.map(({ kind }) => kind).join()).toBe(Array(ROUNDS).fill('JOINED,LEFT').join());
    }
  }
});

test('an event that was written first but commits last is not skipped', async () => {
  const host = await signUp(pair.east);
  const slowId = await createSession(host);
  const slow = new Client(pair.database.env.DATABASE_URL);
  await slow.connect();
  await slow.query(
    `BEGIN; INSERT INTO game_session_events (kind, game_session_id) VALUES ('STARTED', '${slowId}')`,
  );
  await createSession(host);

  const read = (after?: string) =>
    via(pair.west, host).ask(
      'query ($after: String) { gameSessionEvents(first: 100, after: $after) { nodes { kind } pageInfo { endCursor hasNextPage } } }',
      { after },
    );
  let page = await read();
  while (page.pageInfo.hasNextPage) page = await read(page.pageInfo.endCursor);
  await slow.query('COMMIT').finally(() => slow.end());
  expect((await read(page.pageInfo.endCursor)).nodes).toEqual([{ kind: 'STARTED' }]);
});
