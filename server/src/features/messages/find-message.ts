import type { SignedInContext } from '../../platform/context';
import { ownerOf } from '../campaigns/session-or-campaign';
import { findBoard } from './boards';
import { MessageEntity } from './message.entity';

/** Returns the message, or null if it is deleted or the viewer may no longer read it. */
export async function findMessage(
  context: SignedInContext,
  id: string,
): Promise<MessageEntity | null> {
  const message = await context.db.manager.findOneBy(MessageEntity, { id });
  return message && (await findBoard(context, ownerOf(message))) ? message : null;
}
