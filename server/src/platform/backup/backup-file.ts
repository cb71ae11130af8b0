import { createHash } from 'node:crypto';
import { ZodError } from 'zod';
import { OperatorError } from '../operator-error';
import {
  BACKUP_VERSION,
  backupEntry,
  backupHeader,
  backupSignature,
  backupTrailer,
  type BackupEntry,
  type BackupHeader,
  type ReportProgress,
} from './backup-format';
import { MalformedLines, readGzippedLines } from './read-lines';

function isMalformed(error: unknown): boolean {
  const isBadGzip = String((error as NodeJS.ErrnoException).code).startsWith('Z_');
  return isBadGzip || [SyntaxError, ZodError, MalformedLines].some((kind) => error instanceof kind);
}

/** Turns a read error into a message for the operator. Unexpected errors are returned unchanged. */
function explainReadFailure(error: unknown, file: string, whenMalformed: string): unknown {
  const { code, syscall } = error as NodeJS.ErrnoException;
  if (syscall) return new OperatorError(`Cannot read ${file} (${code}).`);
  return isMalformed(error) ? new OperatorError(`${file} ${whenMalformed}`) : error;
}

async function readFirstLine(file: string): Promise<string> {
  for await (const line of readGzippedLines(file)) return line.toString();
  throw new MalformedLines('The file is empty');
}

/** A backup on disk, whose header this release understands. */
export class BackupFile {
  private constructor(
    readonly path: string,
    readonly header: BackupHeader,
  ) {}

  static async open(path: string, knownMigrations: string[]): Promise<BackupFile> {
    const tooNew = new OperatorError(
      `${path} was made by a newer release of Cotton Tree; upgrade before restoring it.`,
    );
    try {
      const first: unknown = JSON.parse(await readFirstLine(path));
      if (backupSignature.parse(first).version > BACKUP_VERSION) throw tooNew;
      const header = backupHeader.parse(first);
      if (header.migrations.some((name, index) => name !== knownMigrations[index])) throw tooNew;
      return new BackupFile(path, header);
    } catch (error) {
      throw explainReadFailure(
        error,
        path,
        'is damaged or is not a Cotton Tree backup; nothing was changed.',
      );
    }
  }

  /** Reads the whole file, and throws if any of it is missing or altered. */
  async verify(report?: ReportProgress): Promise<void> {
    const entries = this.entries(report);
    while (!(await entries.next()).done);
  }

  /**
   * Yields every entry after the header. The checksum is verified last, so the caller must not
   * commit anything until the iteration ends.
   */
  async *entries(report?: ReportProgress): AsyncGenerator<BackupEntry> {
    let rows = 0;
    try {
      for await (const line of this.checkedLines()) {
        const entry = backupEntry.parse(JSON.parse(line));
        if (Array.isArray(entry)) report?.(++rows, this.header.rows);
        yield entry;
      }
    } catch (error) {
      throw explainReadFailure(error, this.path, 'is damaged or incomplete; nothing was changed.');
    }
  }

  /** Yields each line one step late, because the trailer is only recognisable as the last line. */
  private async *checkedLines(): AsyncGenerator<string> {
    const hash = createHash('sha256');
    let previousLine: Buffer | undefined;
    let isPastHeader = false;
    for await (const line of readGzippedLines(this.path)) {
      if (previousLine) {
        hash.update(previousLine);
        if (isPastHeader) yield previousLine.toString();
        isPastHeader = true;
      }
      previousLine = line;
    }
    const { sha256 } = backupTrailer.parse(JSON.parse(String(previousLine)));
    if (sha256 !== hash.digest('hex')) throw new MalformedLines('The checksum differs');
  }
}
