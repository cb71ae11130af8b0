import { MoreThan, type EntityManager } from 'typeorm';
import { z } from 'zod';
import type { Language } from '../../../../../rules/languages';
import { INVITATION_LIST_LIMITS, MAX_LENGTH } from '../../../../../rules/limits';
import { DAY_MS } from '../../../../../rules/scheduling/time-zones';
import { siteUrl } from '../../../platform/config';
import type { Services, SignedInContext } from '../../../platform/context';
import { acquireLock } from '../../../platform/database/advisory-locks';
import { JobKind } from '../../../platform/jobs/job-queue';
import { matchesChanged, Refusal } from '../../../platform/refusal';
import { translator } from '../../../platform/translations';
import { paragraphs, parseInput } from '../../../platform/validation';
import { hashToken } from '../../accounts/secrets';
import { atMailbox } from '../../accounts/user-rows';
import { UserEntity } from '../../accounts/user.entity';
import { writeAuditLog } from '../../audit/audit-log';
import { UnsubscribeKeyEntity } from '../../notifications/mail/unsubscribe-key.entity';
import { sendToStranger } from '../invitation-mail';
import { parseList, previewList } from './preview-list';

interface SignUpInvitation {
  to: string;
  /** The admin's language. */
  language: Language;
  note: string;
}

export const signUpInvitationMail = new JobKind<SignUpInvitation>(
  'signUpInvitationMail',
  'bulkMail',
);

const noteSchema = z.object({ note: paragraphs(MAX_LENGTH.message) });

async function assertRoomToday(transaction: EntityManager, wanted: number): Promise<void> {
  const max = INVITATION_LIST_LIMITS.perDay;
  const sent = await transaction.countBy(UnsubscribeKeyEntity, {
    invitedAt: MoreThan(new Date(Date.now() - DAY_MS)),
  });
  if (sent + wanted <= max) return;
  const params = { max, left: Math.max(0, max - sent) };
  throw new Refusal({ code: 'RATE_LIMITED', messageKey: 'tooManyInvitedToday', params });
}

/** Mails each new address an invitation to sign up, and returns how many. It makes no accounts. */
export async function inviteList(
  context: SignedInContext,
  input: { text: string; expectedCount: number; note: string },
): Promise<number> {
  const { db, jobs, viewer } = context;
  const { note } = parseInput(noteSchema, { note: input.note });
  const list = parseList(input.text);
  return db.transaction(async (transaction) => {
    // Without this, the same list sent from two tabs would be new to both.
    await acquireLock(transaction, 'invitationLists');
    const { entries } = await previewList(transaction, list);
    const emails = entries.flatMap(({ status, email }) => (status === 'NEW' && email ? email : []));
    if (emails.length !== input.expectedCount) throw matchesChanged(emails.length);
    if (emails.length === 0) return 0;
    await assertRoomToday(transaction, emails.length);

    await transaction.query(
      `INSERT INTO unsubscribe_keys (address_hash, invited_at) SELECT unnest($1::text[]), now()
       ON CONFLICT (address_hash) DO UPDATE SET invited_at = now()`,
      [emails.map(hashToken)],
    );
    const { language } = await transaction.findOneByOrFail(UserEntity, { id: viewer.id });
    await jobs.enqueueAll(
      transaction,
      signUpInvitationMail,
      emails.map((to) => ({ to, language, note })),
    );
    const after = { recipients: emails.length, text: note };
    await writeAuditLog(context, transaction, [
      { kind: 'INVITATION_LIST', recordId: null, recordName: null, before: null, after },
    ]);
    return emails.length;
  });
}

export async function sendSignUpInvitation(
  services: Services,
  { to, language, note }: SignUpInvitation,
): Promise<void> {
  if (await services.db.manager.existsBy(UserEntity, atMailbox(to))) return;
  const t = translator(language);
  await sendToStranger(services, {
    to: { email: to, language },
    subject: t('signUpInvitation.subject'),
    body: [t('signUpInvitation.body'), note].filter(Boolean).join('\n\n'),
    action: { label: t('signUpInvitation.action'), url: `${siteUrl(services.config)}/signup` },
    note: t('signUpInvitation.note'),
  });
}
