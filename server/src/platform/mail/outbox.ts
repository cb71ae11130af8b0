import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import fs from 'node:fs/promises';
import path from 'node:path';
import { createTransport, type SendMailOptions } from 'nodemailer';
import type { Config } from '../config';

const KEPT_MS = 7 * 24 * 3_600_000;

export function outboxDir(config: Config): string {
  return path.join(config.dataDir, 'outbox');
}

export async function writeToOutbox(config: Config, options: SendMailOptions): Promise<void> {
  const composer = createTransport({ streamTransport: true, buffer: true, newline: 'windows' });
  const { message } = await composer.sendMail(options);
  const folder = outboxDir(config);
  const file = path.join(folder, `${new Date().toISOString().replaceAll(':', '')}-${randomUUID()}`);

  // The messages hold reset links, and a reader must never see half of one.
  await fs.mkdir(folder, { recursive: true, mode: 0o700 });
  await fs.writeFile(`${file}.part`, message, { mode: 0o600 });
  await fs.rename(`${file}.part`, `${file}.eml`);
}

/** Deletes messages of more than a week ago, finished or not. */
export async function pruneOutbox(config: Config): Promise<void> {
  const folder = outboxDir(config);
  if (!existsSync(folder)) return;
  const names = (await fs.readdir(folder)).filter((name) => /\.(eml|part)$/.test(name));
  for (const name of names) {
    const file = path.join(folder, name);
    // It may have been renamed meanwhile, or deleted by another process.
    const stats = await fs.stat(file).catch(() => undefined);
    if (stats?.isFile() && Date.now() - stats.mtimeMs > KEPT_MS) await fs.rm(file, { force: true });
  }
}
