import type { SignedInContext } from '../../../platform/context';
import { toUserError } from '../../../platform/graphql/payload';
import type { Problem } from '../../../platform/refusal';
import { findGameSession } from './find-game-session';
import { SESSION_NOT_FOUND, whyNotJoin, whyNotLeave } from './game-session.policy';
import type { GameSessionPermissions, Permission } from './permissions.type';

export async function checkPermissions(
  context: SignedInContext,
  id: string,
): Promise<GameSessionPermissions> {
  const session = await findGameSession(context, id);
  if (!session) {
    const denied = permission(SESSION_NOT_FOUND);
    return { read: denied, join: denied, leave: denied };
  }
  return {
    read: permission(null),
    join: permission(whyNotJoin(session, context.viewer.id)),
    leave: permission(whyNotLeave(session, context.viewer.id)),
  };
}

function permission(problem: Problem | null): Permission {
  return { allowed: !problem, reason: problem && toUserError(problem) };
}
