import { can, type Capability } from '../../../../../rules/access/session-roles';
import type { SignedInContext } from '../../../platform/context';
import { isUuid } from '../../../platform/ids';
import { loadSession } from '../records/game-session.loaders';
import type { SessionWithRoster } from '../records/session-with-roster';

/** Returns null both for a missing session and for one where the viewer lacks the capability. */
export async function findGameSession(
  context: SignedInContext,
  id: string,
  capability: Capability = 'see',
): Promise<SessionWithRoster | null> {
  const session = isUuid(id) ? await loadSession(context, id) : null;
  return session && can(context.viewer, capability, session) ? session : null;
}
