import type { SignedInContext } from '../../../platform/context';
import { toUserError } from '../../../platform/graphql/payload';
import { isUuid } from '../../../platform/ids';
import type { Problem } from '../../../platform/refusal';
import { RemovalEntity } from '../records/removal.entity';
import { findGameSession } from './find-game-session';
import { SESSION_NOT_FOUND, whyNotJoin, whyNotLeave } from './game-session.policy';
import type { GameSessionPermissions, Permission } from './permissions.type';

export async function checkPermissions(
  context: SignedInContext,
  id: string,
): Promise<GameSessionPermissions> {
  const session = await findGameSession(context, id);
  if (!session) {
    // Someone who was removed already knows that the session exists.
    const removal = { gameSessionId: id, userId: context.viewer.id };
    const wasRemoved = isUuid(id) && (await context.db.manager.existsBy(RemovalEntity, removal));
    const denied = permission(
      wasRemoved ? { code: 'NOT_FOUND', messageKey: 'removedFromSession' } : SESSION_NOT_FOUND,
    );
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
