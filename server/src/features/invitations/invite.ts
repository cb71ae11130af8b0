// An invitation covers its session, and the later ones of its series with the same game master.
import { randomUUID } from 'node:crypto';
import { Any, IsNull, type EntityManager } from 'typeorm';
import { z } from 'zod';
import { isMember } from '../../../../rules/access/session-roles';
import { MAX_LENGTH } from '../../../../rules/limits';
import { admissionOf } from '../../../../rules/seating';
import type { SignedInContext } from '../../platform/context';
import { isUuid } from '../../platform/ids';
import { splitAddressList } from '../../platform/mail/addresses';
import { invalid } from '../../platform/refusal';
import { shorten } from '../../platform/shorten';
import { paragraphs, parseInput } from '../../platform/validation';
import { normalizedEmail } from '../accounts/credentials';
import { newToken } from '../accounts/secrets';
import { assertUnfinished, lockSession } from '../game-sessions/access/lock-game-session';
import { manageSession } from '../game-sessions/access/manage-session';
import { announce } from '../game-sessions/news/announce';
import { withSameGameMaster } from '../game-sessions/records/following-sessions';
import { RemovalEntity } from '../game-sessions/records/removal.entity';
import { publishSessionUpdates } from '../game-sessions/records/roster-changes';
import {
  rereadSession,
  type SessionWithRoster,
} from '../game-sessions/records/session-with-roster';
import { assertCompanion } from '../game-sessions/roster/companions';
import { assertRoomToInvite, guestIdsOf, setAdmission } from '../game-sessions/roster/guests';
import {
  MAX_INVITED_AT_ONCE,
  throttleInvitations,
} from '../game-sessions/roster/invitation-throttles';
import { clockTime, recordRemoval } from '../game-sessions/roster/record-removal';
import { InvitationLinkEntity } from './invitation-link.entity';
import { invitationMail } from './invitation-mail';
import { notifyOfInvitations } from './invitee-news';
import { predatesRemoval } from './removals';

function changeInvitations(
  { db, viewer }: SignedInContext,
  id: string,
  work: (transaction: EntityManager, session: SessionWithRoster) => Promise<unknown>,
): Promise<SessionWithRoster> {
  return db.transaction(async (transaction) => {
    const { session } = await lockSession(transaction, viewer, {
      id,
      capability: 'invite',
      purpose: 'booking',
    });
    await work(transaction, session);
    await publishSessionUpdates(transaction, [session]);
    return rereadSession(transaction, id);
  });
}

/**
 * Invites someone whom the viewer has played with, or who was removed from this session. It also
 * lifts a bar on that user.
 */
export async function invitePlayer(
  context: SignedInContext,
  id: string,
  userId: string,
): Promise<SessionWithRoster> {
  await throttleInvitations(context, [userId]);
  return changeInvitations(context, id, async (transaction, session) => {
    assertUnfinished(session);
    const wasRemoved =
      isUuid(userId) && (await transaction.existsBy(RemovalEntity, { gameSessionId: id, userId }));
    if (!wasRemoved) await assertCompanion(transaction, context.viewer.id, userId);
    if (admissionOf(session, userId) === 'INVITED' || isMember(session, { id: userId })) return;

    assertRoomToInvite(guestIdsOf(session, 'INVITED').length);
    await setAdmission(
      transaction,
      await withSameGameMaster(transaction, session),
      userId,
      'INVITED',
    );
    await announce(context, transaction, [{ kind: 'INVITED', session, playerId: userId }]);
  });
}

/** The answer is the same whether or not an address has an account, so that stays private. */
export async function inviteByEmail(
  context: SignedInContext,
  id: string,
  typed: string,
): Promise<SessionWithRoster> {
  const emails = parseAddresses(typed);
  await throttleInvitations(context, emails);
  return changeInvitations(context, id, async (transaction, session) => {
    const links: InvitationLinkEntity[] = [];
    for (const email of emails) links.push(await findOrMakeLink(transaction, session, email));
    await context.jobs.enqueueAll(
      transaction,
      invitationMail,
      links.map((link) => ({ linkId: link.id })),
    );
    await notifyOfInvitations(context, transaction, session, links);
  });
}

/** Reads one address or a pasted list. One bad entry refuses them all, so none is overlooked. */
function parseAddresses(typed: string): string[] {
  const { email } = parseInput(z.object({ email: paragraphs(MAX_LENGTH.addressList) }), {
    email: typed,
  });
  const entries = splitAddressList(email);
  if (entries.length === 0) throw invalid('email', 'emailInvalid');
  if (entries.length > MAX_INVITED_AT_ONCE)
    throw invalid('email', 'tooMany', { max: MAX_INVITED_AT_ONCE });
  const addresses = entries.map((entry) => {
    const { data } = normalizedEmail.safeParse(entry);
    if (data) return data;
    if (entries.length === 1) throw invalid('email', 'emailInvalid');
    throw invalid('email', 'emailEntryInvalid', { entry: shorten(entry, MAX_LENGTH.label) });
  });
  return [...new Set(addresses)];
}

export function createInvitationLink(
  context: SignedInContext,
  id: string,
): Promise<SessionWithRoster> {
  return changeInvitations(context, id, (transaction, session) =>
    findOrMakeLink(transaction, session, null),
  );
}

async function findOrMakeLink(
  transaction: EntityManager,
  session: SessionWithRoster,
  email: string | null,
): Promise<InvitationLinkEntity> {
  assertUnfinished(session);
  const gameSessionId = session.id;
  const found = await transaction.findOneBy(InvitationLinkEntity, {
    gameSessionId,
    email: email ?? IsNull(),
    acceptedById: IsNull(),
  });
  if (found) {
    // Inviting an address again is deliberate, so renew its link if a removal may have voided it.
    if (email && (await predatesRemoval(transaction, found, session)))
      await transaction.update(InvitationLinkEntity, found.id, freshToken());
    return transaction.findOneByOrFail(InvitationLinkEntity, { id: found.id });
  }

  assertRoomToInvite(
    await transaction.countBy(InvitationLinkEntity, { gameSessionId, acceptedById: IsNull() }),
  );
  const id = randomUUID();
  await transaction.insert(InvitationLinkEntity, { id, gameSessionId, email, ...freshToken() });
  return transaction.findOneByOrFail(InvitationLinkEntity, { id });
}

function freshToken(): { token: string; createdAt: () => string } {
  return { token: newToken(), createdAt: clockTime };
}

/** Users who have already accepted the link stay invited. */
export function revokeInvitationLink(
  context: SignedInContext,
  id: string,
  linkId: string,
): Promise<SessionWithRoster> {
  return changeInvitations(context, id, async (transaction) => {
    if (isUuid(linkId))
      await transaction.delete(InvitationLinkEntity, { id: linkId, gameSessionId: id });
  });
}

/** Takes back an invitation, or lifts a bar. A seat that the user has stays theirs. */
export function removeGuest(
  context: SignedInContext,
  id: string,
  userId: string,
): Promise<SessionWithRoster> {
  return manageSession(context, { id, andFollowing: true }, async (transaction, sessions) => {
    const admission = admissionOf(sessions[0], userId);
    const withSameAdmission = sessions.filter(
      (session) => admissionOf(session, userId) === admission,
    );
    await setAdmission(transaction, withSameAdmission, userId, null);
    if (admission === 'INVITED') await recordRemoval(transaction, withSameAdmission, userId);
  });
}

/** Runs on a handover, because the links hold addresses that only the old game master may see. */
export async function deleteInvitationLinks(
  transaction: EntityManager,
  { ids }: { ids: string[] },
): Promise<void> {
  await transaction.delete(InvitationLinkEntity, { gameSessionId: Any(ids) });
}
