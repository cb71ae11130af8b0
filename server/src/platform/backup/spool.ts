import { EventEmitter, once } from 'node:events';
import { randomUUID } from 'node:crypto';
import fs from 'node:fs/promises';
import os from 'node:os';
import path from 'node:path';
import type { Readable } from 'node:stream';

const CHUNK_BYTES = 256 * 1024;

/**
 * Buffers a stream through a temporary file, so that the source runs at full speed however slow the
 * reader is. Otherwise a slow download would keep the backup's database snapshot open.
 */
export async function* spool(open: () => Readable): AsyncGenerator<Buffer> {
  const name = path.join(os.tmpdir(), `cotton-tree-${randomUUID()}`);
  const file = await fs.open(name, 'wx+', 0o600);
  // An unlinked file stays usable while it is open, and disappears even if the process crashes.
  await fs.unlink(name);

  const source = open();
  const changes = new EventEmitter();
  const copy = { bytes: 0, hasEnded: false };
  const copying = (async (): Promise<void> => {
    try {
      for await (const chunk of source as AsyncIterable<Buffer>) {
        await file.appendFile(chunk);
        copy.bytes += chunk.length;
        changes.emit('change');
      }
    } finally {
      copy.hasEnded = true;
      changes.emit('change');
    }
  })();
  const settled = copying.catch(() => undefined);

  try {
    for (let position = 0; position < copy.bytes || !copy.hasEnded;) {
      if (position === copy.bytes) {
        await once(changes, 'change');
        continue;
      }
      const buffer = Buffer.alloc(Math.min(CHUNK_BYTES, copy.bytes - position));
      const { bytesRead } = await file.read({ buffer, position });
      position += bytesRead;
      yield buffer.subarray(0, bytesRead);
    }
    await copying;
  } finally {
    source.destroy();
    await settled;
    await file.close();
  }
}
