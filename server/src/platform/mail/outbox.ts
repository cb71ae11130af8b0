import { createHash, randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import fs from 'node:fs/promises';
import path from 'node:path';
import { createTransport, type SendMailOptions } from 'nodemailer';
import type { Config } from '../config';

const KEPT_MS = 7 * 24 * 3_600_000;

export function outboxDir(config: Config): string {
  return path.join(config.dataDir, 'outbox');
}

/** This hash ends each file name, so that a recipient's mail can be found without opening files. */
function hashOfAddress(address: string): string {
  return createHash('sha256').update(address).digest('hex').slice(0, 16);
}

export async function writeToOutbox(
  config: Config,
  recipient: string,
  options: SendMailOptions,
): Promise<void> {
  const composer = createTransport({ streamTransport: true, buffer: true, newline: 'windows' });
  const { message } = await composer.sendMail(options);
  const folder = outboxDir(config);
  const time = new Date().toISOString().replaceAll(':', '');
  const file = path.join(folder, `${time}-${randomUUID()}-${hashOfAddress(recipient)}`);

  // The files are private because they hold reset links. The rename hides half-written ones.
  await fs.mkdir(folder, { recursive: true, mode: 0o700 });
  await fs.writeFile(`${file}.part`, message, { mode: 0o600 });
  await fs.rename(`${file}.part`, `${file}.eml`);
}

async function listMessages(config: Config): Promise<string[]> {
  const folder = outboxDir(config);
  if (!existsSync(folder)) return [];
  const names = (await fs.readdir(folder)).filter((name) => /\.(eml|part)$/.test(name));
  return names.map((name) => path.join(folder, name));
}

export async function eraseFromOutbox(config: Config, recipients: string[]): Promise<void> {
  const tags = recipients.map(hashOfAddress);
  for (const file of await listMessages(config)) {
    if (tags.some((tag) => file.endsWith(`${tag}.eml`))) await fs.rm(file, { force: true });
  }
}

/** Deletes messages that are more than a week old, including half-written ones. */
export async function pruneOutbox(config: Config): Promise<void> {
  for (const file of await listMessages(config)) {
    // It may have been renamed meanwhile, or deleted by another process.
    const stats = await fs.stat(file).catch(() => undefined);
    if (stats?.isFile() && Date.now() - stats.mtimeMs > KEPT_MS) await fs.rm(file, { force: true });
  }
}
