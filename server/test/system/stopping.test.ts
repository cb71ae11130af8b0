import { once } from 'node:events';
import { request, type IncomingMessage } from 'node:http';
import { text } from 'node:stream/consumers';
import { eventually } from '../eventually';
import { createSession, signUp } from '../factories';
import { freePort } from '../free-port';
import { ROSTER_CHANGED, UPDATE_PROFILE } from '../operations';
import { useScratch } from '../scratch';
import { copyTemplate } from '../test-database';
import { Writers } from '../writers';

const scratch = useScratch();

async function settings() {
  return { ...(await scratch.database(copyTemplate)).env, PORT: String(await freePort()) };
}

test('kill -9 during writes loses none that was acknowledged, and the site starts unaided', async () => {
  const env = await settings();
  let server = scratch.start(env);
  const writers = await Writers.signUp(await server.url());

  for (let round = 1; round <= 3; round += 1) {
    writers.start();
    await writers.untilAcknowledged(20);
    await server.stop('SIGKILL');
    await writers.untilRefused();
    await writers.stop();

    server = scratch.start(env);
    await server.url();
    expect(await writers.lost()).toEqual([]);
  }
});

test('SIGTERM answers the request in hand, tells sockets to reconnect, and exits cleanly', async () => {
  const env = await settings();
  const server = scratch.start(env);
  const url = await server.url();
  const host = await signUp(url);
  const watcher = host.watch(ROSTER_CHANGED, { id: await createSession(host) });
  await watcher.next();

  const inHand = request(`${url}/graphql`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', cookie: host.cookie, expect: '100-continue' },
  });
  await once(inHand, 'continue');
  const exitCode = server.stop('SIGTERM');
  expect(await watcher.ending()).toMatchObject({ closed: 1001 });
  await eventually(() => expect(fetch(`${url}/healthz`)).rejects.toThrow());

  const variables = { input: { displayName: 'Just in time' } };
  inHand.end(JSON.stringify({ query: UPDATE_PROFILE, variables }));
  const [response] = (await once(inHand, 'response')) as [IncomingMessage];
  expect(await text(response)).toContain('"userErrors":[]');
  expect(await exitCode).toBe(0);

  await scratch.start(env).url();
  expect(await host.ask('{ viewer { displayName } }')).toEqual({ displayName: 'Just in time' });
});
