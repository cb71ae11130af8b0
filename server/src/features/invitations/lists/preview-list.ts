import { Any, type EntityManager } from 'typeorm';
import { z } from 'zod';
import { INVITATION_LIST_LIMITS, MAX_LENGTH } from '../../../../../rules/limits';
import { DAY_MS } from '../../../../../rules/scheduling/time-zones';
import { parseInput, withMessage } from '../../../platform/validation';
import { hashToken } from '../../accounts/secrets';
import { UserEntity } from '../../accounts/user.entity';
import { UnsubscribeKeyEntity } from '../../notifications/mail/unsubscribe-key.entity';
import type { EntryStatus, InvitationListPreview } from './invitation-list.type';
import { readMemberList, type ListEntry, type MemberList } from './read-member-list';

const max = MAX_LENGTH.memberList;
const textSchema = z.object({
  text: z
    .string()
    .refine((text) => text.length <= max, withMessage('tooLong', { max }))
    .refine(
      (text) => text.isWellFormed() && !text.includes('\0'),
      withMessage('unsupportedCharacters'),
    ),
});

export function parseList(text: string): MemberList {
  return readMemberList(parseInput(textSchema, { text }).text);
}

/** Says what inviting would do with each entry. */
export async function previewList(
  manager: EntityManager,
  { entries, headingLines }: MemberList,
): Promise<InvitationListPreview> {
  const emails = entries.flatMap(({ email }) => email ?? []);
  const accounts = await manager.find(UserEntity, {
    select: { id: true, email: true, mailbox: true },
    where: [{ email: Any(emails) }, { mailbox: Any(emails) }],
  });
  const known = new Set(accounts.map(({ email, mailbox }) => mailbox ?? email));
  const keys = await manager.findBy(UnsubscribeKeyEntity, {
    addressHash: Any(emails.map(hashToken)),
  });
  const keysByHash = new Map(keys.map((key) => [key.addressHash, key]));
  const lately = new Date(Date.now() - INVITATION_LIST_LIMITS.days * DAY_MS);

  const seen = new Set<string>();
  function statusOf({ email, problem }: ListEntry): EntryStatus {
    if (!email) return problem === 'noAddress' ? 'NO_ADDRESS' : 'UNREADABLE';
    if (seen.has(email)) return 'REPEATED';
    seen.add(email);
    if (known.has(email)) return 'KNOWN';
    const key = keysByHash.get(hashToken(email));
    if (key?.refusesInvitations) return 'UNSUBSCRIBED';
    return key?.invitedAt && key.invitedAt > lately ? 'INVITED' : 'NEW';
  }
  return { headingLines, entries: entries.map((entry) => ({ ...entry, status: statusOf(entry) })) };
}
