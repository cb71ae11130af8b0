import type { SignedInContext } from '../../../platform/context';
import { isUuid } from '../../../platform/ids';
import { loadSession } from '../records/game-session.loaders';
import type { SessionWithRoster } from '../records/session-with-roster';
import { canSee } from './game-session.policy';

/** A hidden session looks like a missing one. */
export async function findGameSession(
  context: SignedInContext,
  id: string,
): Promise<SessionWithRoster | null> {
  const session = isUuid(id) ? await loadSession(context, id) : null;
  return session && canSee(session, context.viewer) ? session : null;
}
