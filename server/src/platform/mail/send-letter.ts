import { randomUUID } from 'node:crypto';
import fs from 'node:fs/promises';
import path from 'node:path';
import { createTransport, type SendMailOptions } from 'nodemailer';
import { siteUrl, type Config } from '../config';
import { renderLetter, type Letter } from './render-letter';

/** Well inside a job's own time limit, so that a silent server fails the job and is retried. */
const SMTP_TIMEOUTS = { connectionTimeout: 10_000, greetingTimeout: 15_000, socketTimeout: 30_000 };

export function outboxDir(config: Config): string {
  return path.join(config.dataDir, 'outbox');
}

/** Sends now, and throws if it cannot. Call it from a job, which is what retries it. */
export async function sendLetter(config: Config, letter: Letter): Promise<void> {
  const site = siteUrl(config);
  const message: SendMailOptions = {
    from: config.mailFrom ?? { name: 'Cotton Tree', address: `no-reply@${new URL(site).hostname}` },
    to: { name: '', address: letter.to.email },
    subject: letter.subject,
    headers: {
      'Auto-Submitted': 'auto-generated',
      'Content-Language': letter.to.language,
      ...unsubscribeHeaders(letter),
    },
    ...renderLetter(letter, site),
  };
  if (config.smtpUrl)
    await createTransport({ url: config.smtpUrl, ...SMTP_TIMEOUTS }).sendMail(message);
  else await writeToOutbox(outboxDir(config), message);
}

/** RFC 8058. */
function unsubscribeHeaders({ unsubscribeUrl }: Letter): SendMailOptions['headers'] {
  if (!unsubscribeUrl) return {};
  return {
    'List-Unsubscribe': { prepared: true, value: `<${unsubscribeUrl}>` },
    'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
  };
}

async function writeToOutbox(folder: string, options: SendMailOptions): Promise<void> {
  const composer = createTransport({ streamTransport: true, buffer: true, newline: 'windows' });
  const { message } = await composer.sendMail(options);
  const file = path.join(folder, `${new Date().toISOString().replaceAll(':', '')}-${randomUUID()}`);

  // The messages hold reset links, and a reader must never see half of one.
  await fs.mkdir(folder, { recursive: true, mode: 0o700 });
  await fs.writeFile(`${file}.part`, message, { mode: 0o600 });
  await fs.rename(`${file}.part`, `${file}.eml`);
}
