import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { createSession, takeSeat, updateSession, type Player } from '../../../test/factories';
import { act, inHours, refusalOf, seriesIds, sessionOf } from '../../../test/hosting';
import { useTestSite } from '../../../test/test-site';
import { sendDueReminders } from '../game-sessions/news/reminders';

const WEBHOOK = 'https://discord.com/api/webhooks/123/secret-part';

let received: { url: string; body; at: number; userAgent?: string }[];
let answers: [status: number, body?: object | string][];
const standIn = createServer((request, response) => {
  void json(request).then((body) => {
    received.push({
      url: request.url!,
      body,
      at: Date.now(),
      userAgent: request.headers['user-agent'],
    });
    const [status, answer = {}] = answers.shift() ?? [200];
    response
      .writeHead(status, { location: '/elsewhere' })
      .end(typeof answer === 'string' ? answer : JSON.stringify(answer));
  });
});

const env: NodeJS.ProcessEnv = {};
beforeAll(async () => {
  await once(standIn.listen(0, '127.0.0.1'), 'listening');
  env.DISCORD_STAND_IN = `http://127.0.0.1:${(standIn.address() as AddressInfo).port}`;
});
const site = useTestSite(env);
afterAll(() => standIn.close().closeAllConnections());

let host: Player;
beforeEach(async () => {
  [received, answers, host] = [[], [], await site.player()];
});

async function hookedSession(details = {}) {
  const id = await createSession(host, details);
  await act(host, 'setDiscordWebhook', { gameSessionId: id, url: WEBHOOK });
  await site.settle();
  return id;
}

test('a session is posted when new, changed, full, starting soon and cancelled', async () => {
  const id = await hookedSession({ maxPlayers: 2 });
  const steps = [
    () => updateSession(host, id, inHours(0.5)),
    async () => takeSeat(await site.player(), id),
    async () => takeSeat(await site.player(), id),
    () => sendDueReminders(site.server.services),
    () => updateSession(host, id, { status: 'CANCELLED' }),
  ];
  for (const step of steps) await step().then(() => site.settle());
  expect(received.map(({ body }) => body.content.split(':')[0])).toEqual([
    'New session',
    'Changed',
    'The table is full',
    'Starting soon',
    'Cancelled',
  ]);
});

test("a user's text stays text and pings nobody, and the time is each reader's own", async () => {
  await hookedSession({ title: '@everyone **[a](b)** <@1>' });
  expect(received).toMatchObject([
    { url: '/api/webhooks/123/secret-part?wait=true', body: { allowed_mentions: { parse: [] } } },
  ]);
  expect(received[0]!.body.content).toContain(
    String.raw`**\@everyone \*\*\[a\]\(b\)\*\* \<\@1\>**`,
  );
  expect(received[0]!.body.content).toContain(`<t:${Date.parse('2099-03-15T00:00Z') / 1000}:F>`);
});

test('deleting a series is posted once, though only its later sessions are connected', async () => {
  const ids = await seriesIds(
    host,
    await createSession(host, { series: { frequency: 'WEEKLY', count: 3 } }),
  );
  await act(host, 'setDiscordWebhook', { gameSessionId: ids[1], url: WEBHOOK });
  await site.settle();
  await act(host, 'deleteGameSession', { id: ids[0], andFollowing: true });
  await site.settle();
  expect(received.map(({ body }) => body.content.split(':')[0])).toEqual([
    'New session',
    'Cancelled',
  ]);
});

test("a new Journey Master does not inherit the last one's channel", async () => {
  const [gameSessionId, player] = [await hookedSession(), await site.player()];
  await takeSeat(player, gameSessionId);
  await act(host, 'offerHandover', { gameSessionId, userId: player.id });
  await act(player, 'answerHandover', { gameSessionId, accepts: true });
  expect(await sessionOf(player, gameSessionId, 'viewerIsGameMaster discordWebhook')).toEqual({
    viewerIsGameMaster: true,
    discordWebhook: null,
  });
});

test('retry_after is obeyed, and a server error is retried', async () => {
  answers = [[429, { retry_after: 2.5 }], [502]];
  await hookedSession();
  expect(received).toHaveLength(3);
  expect(received[1]!.at - received[0]!.at).toBeGreaterThanOrEqual(2500);
  expect(site.logLines.join()).not.toContain('secret-part');
});

test.each([404, 307])(
  'after a %i nothing more is sent, and only the host is shown that',
  async (status) => {
    answers = [[status]];
    const id = await hookedSession();
    await updateSession(host, id, { title: 'Changed' });
    await site.settle();
    expect(received).toHaveLength(1);
    expect(await sessionOf(host, id, 'discordWebhook')).toEqual({ discordWebhook: 'BROKEN' });
    expect(await sessionOf(await site.player(), id, 'discordWebhook')).toEqual({
      discordWebhook: null,
    });
  },
);

test("only Discord's https webhook addresses are taken", async () => {
  const gameSessionId = await createSession(host);
  const lookalikes = [
    WEBHOOK.replace('https', 'http'),
    WEBHOOK.replace('discord.com', 'discord.com.example.invalid'),
    WEBHOOK.replace('discord.com', 'discord.com@example.invalid'),
    `${WEBHOOK}/../../users`,
    '',
  ];
  for (const url of lookalikes)
    expect(await refusalOf(host, 'setDiscordWebhook', { gameSessionId, url })).toEqual([
      'webhookInvalid',
    ]);
  expect(
    await refusalOf(await site.player(), 'setDiscordWebhook', { gameSessionId, url: WEBHOOK }),
  ).toEqual(['notGameMaster']);
});

test('a forum channel gets one thread, and a pasted address may have a slash and parameters', async () => {
  answers = [
    [400, { code: 220001, message: 'Needs a thread' }],
    [200, { channel_id: '77' }],
  ];
  const gameSessionId = await createSession(host, { title: 'Chains' });
  await act(host, 'setDiscordWebhook', { gameSessionId, url: `${WEBHOOK}/?wait=true` });
  await site.settle();
  await updateSession(host, gameSessionId, { title: 'Changed' });
  await site.settle();
  expect(received.map(({ url, body }) => [url.split('?')[1], body.thread_name])).toEqual([
    ['wait=true', undefined],
    ['wait=true', 'Chains'],
    ['thread_id=77&wait=true', undefined],
  ]);
  expect(received[0]!.userAgent).toMatch(/^DiscordBot \(http\S+, [\d.]+\)$/);
});

test("a firewall's 403 is retried, and Discord's own refusal is shown to the host", async () => {
  answers = [
    [403, '<html>Blocked</html>'],
    [404, { code: 10015, message: 'Unknown Webhook' }],
  ];
  const id = await hookedSession();
  expect(await sessionOf(host, id, 'discordRefusal')).toEqual({
    discordRefusal: 'Unknown Webhook',
  });
  expect(await sessionOf(await site.player(), id, 'discordRefusal')).toEqual({
    discordRefusal: null,
  });
});
