import fs from 'node:fs';
import type { Extension } from '@electric-sql/pglite';

interface Stream {
  /** Node's file descriptor for the real file. */
  nfd: number;
  path: string;
}

/**
 * The part of Emscripten that passes PostgreSQL's file operations to Node. It is not a public API,
 * so tests check that our patches still work.
 */
interface NodeFileSystem {
  tryFSOperation: <Result>(operation: () => Result) => Result;
  node_ops: {
    mknod: (parent: unknown, name: string, mode: number, device: number) => unknown;
    setattr: (node: unknown, attributes: { mode?: number }) => void;
  };
  stream_ops: {
    fsync?: (stream: Stream) => number;
    write: (stream: Stream, ...rest: unknown[]) => number;
  };
}

export interface DiskEvents {
  onWalWrite?: (bytes: number) => void;
  /** Called when PostgreSQL has aborted and can run nothing more. */
  onAbort?: () => void;
}

const DISK_FULL_CODES = ['ENOSPC', 'EDQUOT'];
const DISK_FAULT_CODES = [...DISK_FULL_CODES, 'EIO', 'EROFS', 'EFBIG'];

/** Syncing a directory fails with EPERM on Windows, and with the others on some shared folders. */
const NO_DIRECTORY_SYNC_CODES = ['EPERM', 'EISDIR', 'EINVAL', 'EBADF', 'ENOTSUP'];

/**
 * Exits from inside a callback that PostgreSQL made. Throwing would not work, because PGlite
 * swallows the error and retries for ever. The next start recovers every commit, as after a crash.
 */
export function stopProcess(message: string): never {
  console.error(message);
  process.exit(1);
}

function stopForDisk(databaseDir: string, code: string): never {
  stopProcess(
    DISK_FULL_CODES.includes(code)
      ? `The disk that holds ${databaseDir} is full; free some space and start again, and nothing that was saved will be lost.`
      : `Cannot use the disk that holds ${databaseDir} (${code}); check it and start again.`,
  );
}

function patchFileOperations(
  files: NodeFileSystem,
  databaseDir: string,
  { onWalWrite }: DiskEvents,
): void {
  const { tryFSOperation } = files;
  files.tryFSOperation = (operation) =>
    tryFSOperation(() => {
      try {
        return operation();
      } catch (error) {
        const { code = '' } = error as NodeJS.ErrnoException;
        if (DISK_FAULT_CODES.includes(code)) stopForDisk(databaseDir, code);
        throw error;
      }
    });

  files.stream_ops.fsync = ({ nfd }) => {
    try {
      fs.fsyncSync(nfd);
    } catch (error) {
      const { code = '' } = error as NodeJS.ErrnoException;
      const isHarmless = NO_DIRECTORY_SYNC_CODES.includes(code) && fs.fstatSync(nfd).isDirectory();
      if (!isHarmless) stopForDisk(databaseDir, code);
    }
    return 0;
  };

  const { write } = files.stream_ops;
  files.stream_ops.write = (stream, ...rest) => {
    const bytes = write(stream, ...rest);
    if (stream.path.includes('/pg_wal/')) onWalWrite?.(bytes);
    return bytes;
  };
}

/** Emscripten has no umask, so without this some of PostgreSQL's files would be world-writable. */
function keepPrivate({ node_ops: operations }: NodeFileSystem): void {
  const { mknod, setattr } = operations;
  operations.mknod = (parent, name, mode, device) => mknod(parent, name, mode & ~0o077, device);
  operations.setattr = (node, attributes) => {
    const { mode } = attributes;
    setattr(node, mode === undefined ? attributes : { ...attributes, mode: mode & ~0o077 });
  };
}

/**
 * Makes PGlite's files obey fsync, which they otherwise ignore, and ends the process if the disk
 * fails. An extension is set up before PostgreSQL starts, so this covers crash recovery too.
 */
export function durableDiskExtension(databaseDir: string, events: DiskEvents = {}): Extension {
  return {
    name: 'real-disk',
    setup(_lite, options: { preRun: unknown[] }) {
      const patchFiles = ({ NODEFS }: { NODEFS: NodeFileSystem }): void => {
        patchFileOperations(NODEFS, databaseDir, events);
        keepPrivate(NODEFS);
      };
      const preRun = [...options.preRun, patchFiles];
      return Promise.resolve({ emscriptenOpts: { ...options, preRun, onAbort: events.onAbort } });
    },
  };
}
