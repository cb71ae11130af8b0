import type { SendMailOptions } from 'nodemailer';
import { siteUrl, type Config } from '../config';
import { addressIn } from './addresses';
import { writeToOutbox } from './outbox';
import { renderLetter, type Letter } from './render-letter';
import { sendBySmtp } from './smtp';

export function senderAddress(config: Config): string {
  return config.mailFrom
    ? addressIn(config.mailFrom)
    : `no-reply@${new URL(siteUrl(config)).hostname}`;
}

/** Sends at once, and throws on failure. Call it from a job, so that a failure is retried. */
export async function sendLetter(config: Config, letter: Letter): Promise<void> {
  const site = siteUrl(config);
  const message: SendMailOptions = {
    from: config.mailFrom ?? { name: 'Cotton Tree', address: senderAddress(config) },
    to: { name: '', address: letter.to.email },
    subject: letter.subject,
    headers: {
      'Auto-Submitted': 'auto-generated',
      'Content-Language': letter.to.language,
      ...unsubscribeHeaders(letter),
    },
    icalEvent: letter.calendar && { ...letter.calendar, filename: 'session.ics' },
    ...renderLetter(letter, site),
  };
  if (config.smtpUrl) await sendBySmtp(config.smtpUrl, message);
  else await writeToOutbox(config, letter.to.email, message);
}

/** Returns the one-click unsubscribe headers of RFC 8058. */
function unsubscribeHeaders({ unsubscribeUrl }: Letter): SendMailOptions['headers'] {
  if (!unsubscribeUrl) return {};
  return {
    'List-Unsubscribe': { prepared: true, value: `<${unsubscribeUrl}>` },
    'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
  };
}
