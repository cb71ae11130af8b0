import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';

const NEWLINE = 0x0a;
/** This is far above the largest row, but stops a crafted file from using all the memory. */
const MAX_LINE_BYTES = 64 * 1024 * 1024;

export class MalformedLines extends Error {}

/**
 * Yields the lines of a gzipped file, each with its newline. Node's readline is not used because it
 * has no length limit, and also splits at characters that JSON allows inside a string.
 */
export async function* readGzippedLines(file: string): AsyncGenerator<Buffer> {
  const gunzip = createGunzip({ chunkSize: 256 * 1024 });
  const chunks: AsyncIterable<Buffer> = pipeline(createReadStream(file), gunzip, () => undefined);
  let pieces: Buffer[] = [];
  let bytes = 0;

  for await (const chunk of chunks) {
    let start = 0;
    for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE, start)) {
      yield Buffer.concat([...pieces, chunk.subarray(start, end + 1)]);
      pieces = [];
      bytes = 0;
      start = end + 1;
    }
    pieces.push(chunk.subarray(start));
    bytes += chunk.length - start;
    if (bytes > MAX_LINE_BYTES) throw new MalformedLines('A line is too long');
  }
  if (bytes > 0) throw new MalformedLines('The last line is cut short');
}
