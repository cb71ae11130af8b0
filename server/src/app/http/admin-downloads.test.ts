import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import http from 'node:http';
import type { AddressInfo } from 'node:net';
import express from 'express';
import { useScratch } from '../../../test/scratch';
import { loadConfig } from '../../platform/config';
import { createLogger } from '../../platform/logger';
import { streamFile, type AdminResponse } from './admin-downloads';

const scratch = useScratch();

test('a download that nobody reads is broken off, and lets go of its source', async () => {
  const released = new EventTarget();
  const chunk = randomBytes(256 * 1024);
  async function* endless() {
    try {
      for (;;) yield await Promise.resolve(chunk);
    } finally {
      released.dispatchEvent(new Event('released'));
    }
  }
  const logger = createLogger(loadConfig({ LOG_LEVEL: 'silent' }));
  const app = express().get('/', (_request, response) => {
    response.locals.context = { logger };
    return streamFile(response as AdminResponse, 'endless.bin', endless(), 200);
  });
  const server = app.listen(0, '127.0.0.1');
  scratch.afterwards(() => server.close().closeAllConnections());
  await once(server, 'listening');

  const sourceReleased = once(released, 'released');
  const { port } = server.address() as AddressInfo;
  const [download] = await once(http.get({ host: '127.0.0.1', port }), 'response');
  await sourceReleased;

  await expect(download.toArray()).rejects.toThrow('aborted');
});
