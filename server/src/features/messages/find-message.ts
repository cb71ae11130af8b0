import type { SignedInContext } from '../../platform/context';
import { findGameSession } from '../game-sessions/access/find-game-session';
import { MessageEntity } from './message.entity';

/** Returns the message, or null if it is deleted or the viewer may no longer read it. */
export async function findMessage(
  context: SignedInContext,
  id: string,
): Promise<MessageEntity | null> {
  const message = await context.db.manager.findOneBy(MessageEntity, { id });
  const session = message && (await findGameSession(context, message.gameSessionId, 'talk'));
  return session ? message : null;
}
