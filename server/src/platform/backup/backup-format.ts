import { z } from 'zod';

/*
 * A backup is gzipped lines of JSON: a header, each table's start followed by its rows, the jobs
 * that were waiting, and last the SHA-256 of everything before. A cell is PostgreSQL's text for
 * the value, which every version of PostgreSQL reads.
 */
export const BACKUP_FORMAT = 'cotton-tree-backup';
export const BACKUP_VERSION = 1;
export const BACKUP_EXTENSION = 'ctbackup';

/** Every version's header has these fields, so that an old release can recognise a newer file. */
export const backupSignature = z.object({ format: z.literal(BACKUP_FORMAT), version: z.int() });

export const backupHeader = backupSignature.extend({
  createdAt: z.iso.datetime(),
  /** The migrations that had run, oldest first. They say what shape the tables have. */
  migrations: z.array(z.string()).min(1),
  rows: z.int().nonnegative(),
  /** The site's PUBLIC_URL, if it had one. Release 0.1.0 recorded none. */
  publicUrl: z.string().optional(),
});
export type BackupHeader = z.infer<typeof backupHeader>;

const tableStart = z.object({ table: z.string(), columns: z.array(z.string()).min(1) });
export type TableStart = z.infer<typeof tableStart>;

const row = z.array(z.string().nullable());
export type Row = z.infer<typeof row>;

const waitingJob = z.object({
  job: z.object({ kind: z.string(), payload: z.unknown() }),
  dueAt: z.iso.datetime(),
});

export const backupEntry = z.union([row, tableStart, waitingJob]);
export type BackupEntry = z.infer<typeof backupEntry>;

export const backupTrailer = z.object({ sha256: z.string() });

export type ReportProgress = (rowsDone: number, rowsInAll: number) => void;

/** Fixes every setting that affects how values convert to and from text, and lifts the timeout. */
export const SET_PORTABLE_TEXT_FORMATS = `
  SET LOCAL TimeZone = 'UTC';
  SET LOCAL DateStyle = 'ISO, YMD';
  SET LOCAL bytea_output = 'hex';
  SET LOCAL statement_timeout = 0`;
