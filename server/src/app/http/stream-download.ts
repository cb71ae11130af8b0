import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type { Response } from 'express';
import type { Services } from '../../platform/context';

const STALLED_AFTER_MS = 60_000;

/** Sends a file only as fast as the client reads it, and gives up on a client that stalls. */
export async function streamDownload(
  { logger }: Services,
  response: Response,
  pieces: AsyncIterable<string | Uint8Array>,
): Promise<void> {
  response.setTimeout(STALLED_AFTER_MS, () => response.destroy());
  try {
    await pipeline(Readable.from(pieces, { objectMode: false }), response);
  } catch (error) {
    // `pipeline` has already broken the connection, so the client knows the file is incomplete.
    if ((error as NodeJS.ErrnoException).code !== 'ERR_STREAM_PREMATURE_CLOSE')
      logger.error({ err: error }, 'An export failed');
  }
}
