import type { IncomingMessage } from 'node:http';

/** A bulk query's address can list 10,000 ids, so the server must read this much. */
export const MAX_HEAD_BYTES = 500_000;

/** Everything else keeps Node's usual limit, which bounds the work of parsing it. */
const USUAL_HEAD_BYTES = 16_384;

const BULK_QUERY_PATH = /^\/admin\/(query|export\.csv|export\.json)\?/;

export function hasOversizedHead({ url = '', rawHeaders }: IncomingMessage): boolean {
  const countedUrl = BULK_QUERY_PATH.test(url) ? '' : url;
  return (
    rawHeaders.reduce((size, text) => size + text.length, countedUrl.length) > USUAL_HEAD_BYTES
  );
}
