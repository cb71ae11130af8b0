import fs from 'node:fs';
import { PGlite } from '@electric-sql/pglite';
import { pg_trgm } from '@electric-sql/pglite/contrib/pg_trgm';

interface EmscriptenInternals {
  NODEFS: { stream_ops: { fsync?: (stream: { nfd?: number }) => number } };
}

/**
 * PGlite starts PostgreSQL with fsync off (-F), and its file system ignores the call anyway, so a
 * power cut could lose committed rows. This mends both through internals that a test watches.
 */
export async function openDurablePglite(databaseDir: string): Promise<PGlite> {
  const startParams = [
    ...PGlite.defaultStartParams.filter((param) => param !== '-F'),
    '-c',
    'wal_sync_method=fsync',
  ];
  const lite = await PGlite.create(databaseDir, { startParams, extensions: { pg_trgm } });

  const { NODEFS } = lite.Module as unknown as EmscriptenInternals;
  NODEFS.stream_ops.fsync = (stream): number => {
    // Directories have no descriptor of the host's.
    if (stream.nfd !== undefined) fs.fsyncSync(stream.nfd);
    return 0;
  };
  return lite;
}
