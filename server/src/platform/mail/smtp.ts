import { createTransport, type SendMailOptions } from 'nodemailer';
import { isLoopback } from '../config';

/** Well inside a job's own time limit, so that a silent server fails the job and is retried. */
const TIMEOUTS = { connectionTimeout: 10_000, greetingTimeout: 15_000, socketTimeout: 30_000 };

/** Nodemailer's own ways for a URL to allow plain text. Its `requireTLS` overrides ours anyway. */
const PLAIN_TEXT_OPTIONS = ['ignoreTLS', 'opportunisticTLS'];

/** Mail holds reset links, and logging in sends the password, so neither may cross a network bare. */
export function requiresTls(smtpUrl: string): boolean {
  const { hostname, searchParams } = new URL(smtpUrl);
  if (PLAIN_TEXT_OPTIONS.some((option) => searchParams.get(option) === 'true')) return false;
  return !isLoopback(hostname);
}

export async function sendBySmtp(smtpUrl: string, message: SendMailOptions): Promise<void> {
  const transport = createTransport({
    url: smtpUrl,
    requireTLS: requiresTls(smtpUrl),
    ...TIMEOUTS,
  });
  try {
    await transport.sendMail(message);
  } catch (error) {
    const { code, command, response } = error as Record<string, string | undefined>;
    if (code !== 'ETLS' || command !== 'STARTTLS' || !response) throw error;
    throw new Error(
      `The mail server in SMTP_URL would not start TLS (${response}), so nothing was sent. ` +
        'Use its smtps:// address, or add ?requireTLS=false to send in plain text.',
      { cause: error },
    );
  }
}
