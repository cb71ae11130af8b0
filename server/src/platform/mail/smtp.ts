import { createTransport, type SendMailOptions } from 'nodemailer';
import { isLoopback } from '../config';
import { FinalFailure, refusedMail } from '../jobs/job-failures';

/** These are well under a job's time limit, so a silent server fails the job and it is retried. */
const TIMEOUTS = { connectionTimeout: 10_000, greetingTimeout: 15_000, socketTimeout: 30_000 };

/** These Nodemailer URL options allow plain text. A URL's `requireTLS` overrides ours by itself. */
const PLAIN_TEXT_OPTIONS = ['ignoreTLS', 'opportunisticTLS'];

/** A remote server needs TLS by default, to protect reset links and the SMTP password. */
export function requiresTls(smtpUrl: string): boolean {
  const { hostname, searchParams } = new URL(smtpUrl);
  if (PLAIN_TEXT_OPTIONS.some((option) => searchParams.get(option) === 'true')) return false;
  return !isLoopback(hostname);
}

const AUTHENTICATION_REQUIRED = 530;

/**
 * RFC 5321 forbids repeating a message after a 5xx reply. A refused login is not about the message,
 * so that mail waits while the operator mends SMTP_URL.
 */
function isRefusedForGood(error: unknown): error is { response: string } {
  const { code = '', responseCode = 0 } = error as { code?: string; responseCode?: number };
  const isAboutMessage = ['EENVELOPE', 'EMESSAGE'].includes(code);
  return isAboutMessage && responseCode >= 500 && responseCode !== AUTHENTICATION_REQUIRED;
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
    if (isRefusedForGood(error)) {
      refusedMail.count += 1;
      throw new FinalFailure(`The mail server refused a message: ${error.response}`);
    }
    const { code, command, response } = error as Record<string, string | undefined>;
    if (code !== 'ETLS' || command !== 'STARTTLS' || !response) throw error;
    throw new Error(
      `The mail server in SMTP_URL would not start TLS (${response}), so nothing was sent. ` +
        'Use its smtps:// address, or add ?requireTLS=false to send in plain text.',
      { cause: error },
    );
  }
}
