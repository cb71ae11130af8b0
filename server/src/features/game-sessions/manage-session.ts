import type { EntityManager } from 'typeorm';
import type { SignedInContext } from '../../platform/context';
import { canEdit } from './game-session.policy';
import { auditing } from './interventions';
import { lockEditableSession } from './lock-game-session';
import { lockSeatedCharacters } from './roster/lock-seated-characters';
import { rereadSession, type SeatedSession } from './seated-session';
import { followingOf, type Reach } from './series/following';

export type Reached = [SeatedSession, ...SeatedSession[]];

/** Locks a session that the viewer may edit. After it come the later ones that they asked to include. */
export async function lockReached(
  transaction: EntityManager,
  { viewer }: SignedInContext,
  { id, andFollowing }: Reach,
  field?: string,
): Promise<Reached> {
  const session = await lockEditableSession(transaction, viewer, id, field);
  const following = andFollowing ? await followingOf(transaction, session) : [];
  return [session, ...following.filter((later) => canEdit(later, viewer))];
}

/** The frame of whatever a game master or an admin does to a session. Gives it as it then is. */
export function manageSession(
  context: SignedInContext,
  reach: Reach & { field?: string; changesCharacters?: boolean },
  work: (transaction: EntityManager, sessions: Reached) => Promise<unknown>,
): Promise<SeatedSession> {
  return context.db.transaction(async (transaction) => {
    if (reach.changesCharacters) await lockSeatedCharacters(transaction, reach.id);
    const sessions = await lockReached(transaction, context, reach, reach.field);
    await auditing(context, transaction, sessions, () => work(transaction, sessions));
    return rereadSession(transaction, reach.id);
  });
}
