import { siteUrl } from '../../platform/config';
import type { Context, Services } from '../../platform/context';
import { JobKind } from '../../platform/jobs/job-queue';
import { sendLetter } from '../../platform/mail/send-letter';
import { Throttle } from '../../platform/throttle/throttle';
import { translator } from '../../platform/translations';
import { issueLinkToken } from './link-tokens';
import { UserEntity } from './user.entity';

interface AccountMail {
  kind: 'verifyEmail' | 'resetPassword' | 'passwordChanged' | 'emailChanged';
  to: string;
  /** Identifies the account when `to` may no longer be its address. */
  userId?: string;
}

/** Sends mail about an account's security. No setting turns this mail off. */
export const accountMail = new JobKind<AccountMail>('accountMail', 'accountMail');

const mailsByRecipient = new Throttle('mail-recipient', { attempts: 5, minutes: 60 });
const mailsByAddress = new Throttle('mail-address', { attempts: 100, minutes: 60 });

/** Throttles mail that a client asks for, so that nobody can flood a mailbox through the site. */
export async function throttleRequestedMail({ db, client }: Context, to: string): Promise<void> {
  await mailsByAddress.consume(db, client.address);
  await mailsByRecipient.consume(db, to);
}

export async function sendAccountMail(services: Services, mail: AccountMail): Promise<void> {
  const { kind, to, userId } = mail;
  const user = await services.db.manager.findOneBy(
    UserEntity,
    userId ? { id: userId } : { email: to },
  );
  if (!user) return;

  const t = translator(user.language);
  await sendLetter(services.config, {
    to: { email: to, displayName: user.displayName, language: user.language },
    subject: t(`mail.${kind}.subject`),
    body: t(`mail.${kind}.body`, { email: user.email }),
    action: {
      label: t(`mail.${kind}.action`),
      url: `${siteUrl(services.config)}${await pathFor(services, kind, user)}`,
    },
    note: t(`mail.${kind}.note`),
  });
}

/**
 * Creates the link's token only when the mail is sent. The job queue then never holds a token, and
 * a late mail's link does not expire early.
 */
async function pathFor(
  { db }: Services,
  kind: AccountMail['kind'],
  user: UserEntity,
): Promise<string> {
  switch (kind) {
    case 'verifyEmail':
      return `/verify-email?token=${await issueLinkToken(db.manager, 'VERIFY_EMAIL', user)}`;
    case 'resetPassword':
      return `/reset-password?token=${await issueLinkToken(db.manager, 'RESET_PASSWORD', user)}`;
    case 'passwordChanged':
      return '/forgot-password';
    case 'emailChanged':
      return '/';
  }
}
