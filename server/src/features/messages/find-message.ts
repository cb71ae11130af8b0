import type { SignedInContext } from '../../platform/context';
import { findGameSession } from '../game-sessions/access/find-game-session';
import { MessageEntity } from './message.entity';

/** A message, if the viewer may still read it. */
export async function findMessage(
  context: SignedInContext,
  id: string,
): Promise<MessageEntity | null> {
  const message = await context.db.manager.findOneBy(MessageEntity, { id });
  const session = message && (await findGameSession(context, message.gameSessionId, 'talk'));
  return session ? message : null;
}
