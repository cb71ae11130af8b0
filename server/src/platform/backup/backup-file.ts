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

/** The sentence for an error met while reading, or the error itself if it is a fault of ours. */
function explain(error: unknown, file: string, whenMalformed: string): unknown {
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
      throw explain(error, path, 'is damaged or is not a Cotton Tree backup; nothing was changed.');
    }
  }

  /** Reads the file through, and throws if any of it is missing or altered. */
  async verify(report?: ReportProgress): Promise<void> {
    const entries = this.entries(report);
    while (!(await entries.next()).done);
  }

  /** Everything after the header. The checksum is tested last, so commit nothing before the end. */
  async *entries(report?: ReportProgress): AsyncGenerator<BackupEntry> {
    let rows = 0;
    try {
      for await (const line of this.checkedLines()) {
        const entry = backupEntry.parse(JSON.parse(line));
        if (Array.isArray(entry)) report?.(++rows, this.header.rows);
        yield entry;
      }
    } catch (error) {
      throw explain(error, this.path, 'is damaged or incomplete; nothing was changed.');
    }
  }

  /** Stays one line behind the file, because only its end shows which line is the trailer. */
  private async *checkedLines(): AsyncGenerator<string> {
    const hash = createHash('sha256');
    let held: Buffer | undefined;
    let isPastHeader = false;
    for await (const line of readGzippedLines(this.path)) {
      if (held) {
        hash.update(held);
        if (isPastHeader) yield held.toString();
        isPastHeader = true;
      }
      held = line;
    }
    const { sha256 } = backupTrailer.parse(JSON.parse(String(held)));
    if (sha256 !== hash.digest('hex')) throw new MalformedLines('The checksum differs');
  }
}
