import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { request, type IncomingMessage } from 'node:http';
import { gunzipSync } from 'node:zlib';
import { dataOf, headersFor, type Operation, type Site } from '../site';

/** Checks an answer. It runs after the timing, so that checking does not delay a timed query. */
export type Check = () => void;

export interface Setting {
  site: Site;
  /** How many users the site has. */
  users: number;
  /** The fraction of its largest input that the request should use. */
  share: number;
  /** The number of this run, counted from 0 across both input sizes. */
  run: number;
}

export interface HeavyRequest {
  name: string;
  /** Whether its input has a size, so that it is also timed with a tenth of it. */
  scales: boolean;
  /** Does any untimed set-up, and returns the function that sends the request. */
  prepare(setting: Setting): Send | Promise<Send>;
}

export type Send = () => Promise<Check>;

/** Sends a request that accepts gzip, and returns a function that unpacks the response later. */
async function exchange(
  url: string,
  headers: Record<string, string>,
  body?: Buffer,
): Promise<() => Buffer> {
  const response = await new Promise<IncomingMessage>((resolve, reject) => {
    const options = {
      method: body ? 'POST' : 'GET',
      headers: { ...headers, 'accept-encoding': 'gzip' },
    };
    request(url, options, resolve).on('error', reject).end(body);
  });
  const chunks = (await response.toArray()) as Buffer[];
  return () => {
    const sent = Buffer.concat(chunks);
    const content = response.headers['content-encoding'] ? gunzipSync(sent) : sent;
    assert.equal(response.statusCode, 200, content.subarray(0, 500).toString());
    return content;
  };
}

export function sendOperation<Data>(
  site: Site,
  user: number,
  operation: Operation,
  check: (data: Data) => void,
): Send {
  const body = Buffer.from(JSON.stringify(operation));
  const headers = headersFor(user);
  // The web app sends a key with every mutation.
  if (/^mutation/m.test(operation.query)) headers['idempotency-key'] = randomUUID();
  return async () => {
    const read = await exchange(`${site.url}/graphql`, headers, body);
    return () => check(dataOf<Data>(read().toString()));
  };
}

export function sendDownload(
  url: string,
  headers: Record<string, string>,
  check: (content: Buffer) => void,
): Send {
  return async () => {
    const read = await exchange(url, headers);
    return () => check(read());
  };
}
