import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { StallingMailServer } from './mail-server';

export const WEBHOOK = 'https://discord.com/api/webhooks/123/secret-part';

/** Starts a fake Discord on loopback, and returns the list that collects each post's text. */
export function useDiscordStandIn(env: NodeJS.ProcessEnv): string[] {
  const posts: string[] = [];
  const server = createServer((request, response) => {
    void json(request).then((body) => {
      posts.push((body as { content: string }).content);
      response.end('{}');
    });
  });
  beforeAll(async () => {
    await once(server.listen(0, '127.0.0.1'), 'listening');
    env.DISCORD_STAND_IN = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  });
  afterAll(() => server.close().closeAllConnections());
  return posts;
}

export function useStallingMailServer(env: NodeJS.ProcessEnv): StallingMailServer {
  const mail = new StallingMailServer();
  beforeAll(async () => {
    const listening = mail.server.listen(0, '127.0.0.1');
    await once(listening, 'listening');
    env.SMTP_URL = `smtp://127.0.0.1:${(listening.address() as AddressInfo).port}`;
  });
  afterEach(() => mail.goOn());
  afterAll(() => new Promise<void>((resolve) => mail.server.close(resolve)));
  return mail;
}
