import { once } from 'node:events';
import WebSocket from 'ws';
import { eventually } from '../eventually';
import { createSession, updateSession, type Player } from '../factories';
import { ROSTER_CHANGED } from '../operations';
import { useTestSite } from '../test-site';

const site = useTestSite({ METRICS_PORT: '0' });

/** A subscriber that takes its first event and then never reads again. */
async function stalledSubscriber({ cookie }: Player, id: string): Promise<WebSocket> {
  const address = `${site.url.replace('http', 'ws')}/graphql`;
  const socket = new WebSocket(address, 'graphql-transport-ws', { headers: { cookie } });
  socket.on('error', () => undefined);
  await once(socket, 'open');
  socket.send(JSON.stringify({ type: 'connection_init' }));
  await once(socket, 'message');
  const payload = { query: ROSTER_CHANGED, variables: { id } };
  socket.send(JSON.stringify({ type: 'subscribe', id: '1', payload }));
  await once(socket, 'message');
  socket.pause();
  return socket;
}

const openSockets = () => site.metric('cotton_tree_sockets');

test('a subscriber that stops reading is dropped, and holds nobody else up', async () => {
  const host = await site.player();
  const id = await createSession(host);
  const stalled = await stalledSubscriber(host, id);
  const reader = host.watch(ROSTER_CHANGED, { id });
  await reader.next();
  expect(await openSockets()).toBe(2);

  let edits = 0;
  await eventually(async () => {
    const title = `Edit ${++edits}`;
    await updateSession(host, id, { title });
    expect((await reader.next()).gameSession.title).toBe(title);
    expect(await openSockets()).toBe(1);
  });
  stalled.terminate();
  await reader.close();
  await eventually(async () => expect(await openSockets()).toBe(0));
});

test('so is one that keeps asking for replies and never reads them', async () => {
  const host = await site.player();
  const stalled = await stalledSubscriber(host, await createSession(host));
  const ping = JSON.stringify({ type: 'ping', payload: { echo: 'x'.repeat(30_000) } });

  let sent = 0;
  while (sent < 2000 && stalled.readyState === WebSocket.OPEN) {
    // Unasked pongs keep it looking alive, so only the limit on unread bytes can end it.
    stalled.pong();
    await new Promise((resolve) => stalled.send(ping, () => setImmediate(resolve)));
    sent += 1;
  }
  expect(sent).toBeLessThan(2000);
  await eventually(async () => expect(await openSockets()).toBe(0));
});
