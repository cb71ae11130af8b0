import type { EntityManager } from 'typeorm';
import { z } from 'zod';
import { can } from '../../../../rules/access/session-roles';
import { MAX_LENGTH } from '../../../../rules/limits';
import type { SignedInContext } from '../../platform/context';
import { Topic } from '../../platform/events/broadcasts';
import { isUuid } from '../../platform/ids';
import { paginate, type Page, type PageRequest } from '../../platform/pagination';
import { Refusal } from '../../platform/refusal';
import { Throttle } from '../../platform/throttle/throttle';
import { notBlank, paragraphs, parseInput } from '../../platform/validation';
import type { Viewer } from '../../platform/viewer';
import { lockSession } from '../game-sessions/access/lock-game-session';
import type { SessionWithRoster } from '../game-sessions/records/session-with-roster';
import { MessageEntity } from './message.entity';
import { notifyOfMessage } from './notify-of-message';
import { messagesLimit, messageTextLimit } from './storage-limits';

export interface MessageChange {
  gameSessionId: string;
  kind: 'POSTED' | 'DELETED';
  messageId: string;
}

export const messageChanges = new Topic<MessageChange>('boardChanged');

const postsByAuthor = new Throttle('post-message', { attempts: 100, minutes: 10 });
const messageSchema = z.object({ body: notBlank(paragraphs(MAX_LENGTH.message)) });

/** Returns a page of messages, the latest first. */
export function listMessages(
  manager: EntityManager,
  gameSessionId: string,
  request: PageRequest,
): Promise<Page<MessageEntity>> {
  const query = manager.createQueryBuilder(MessageEntity, 'message').where({ gameSessionId });
  return paginate(query, { by: 'position', kind: 'number', direction: 'DESC' }, request);
}

export async function postMessage(
  context: SignedInContext,
  gameSessionId: string,
  text: string,
): Promise<MessageEntity> {
  const { db, viewer } = context;
  const { body } = parseInput(messageSchema, { body: text });
  await postsByAuthor.consume(db, viewer.id);

  return db.transaction(async (transaction) => {
    const { session } = await lockSession(transaction, viewer, {
      id: gameSessionId,
      capability: 'talk',
      purpose: 'play',
    });
    const message = await transaction.save(
      transaction.create(MessageEntity, { gameSessionId, authorId: viewer.id, body }),
    );
    await messagesLimit.assertWithinLimit(transaction, viewer.id);
    await messageTextLimit.assertWithinLimit(transaction, viewer.id);
    await messageChanges.publish(transaction, {
      gameSessionId,
      kind: 'POSTED',
      messageId: message.id,
    });
    await notifyOfMessage(context, transaction, { session, message });
    return message;
  });
}

export function canDelete(
  message: MessageEntity,
  session: SessionWithRoster,
  viewer: Viewer,
): boolean {
  return message.authorId === viewer.id || can(viewer, 'deleteAnyMessage', session);
}

export function deleteMessage(
  { db, viewer }: SignedInContext,
  gameSessionId: string,
  id: string,
): Promise<string> {
  return db.transaction(async (transaction) => {
    const { session } = await lockSession(transaction, viewer, {
      id: gameSessionId,
      capability: 'talk',
      purpose: 'play',
    });
    const message =
      isUuid(id) && (await transaction.findOneBy(MessageEntity, { id, gameSessionId }));
    if (!message)
      throw new Refusal({ code: 'NOT_FOUND', field: 'id', messageKey: 'recordNotFound' });
    if (!canDelete(message, session, viewer))
      throw new Refusal({ code: 'FORBIDDEN', messageKey: 'notGameMaster' });

    await transaction.delete(MessageEntity, id);
    await messageChanges.publish(transaction, { gameSessionId, kind: 'DELETED', messageId: id });
    return id;
  });
}
