import type { EntityManager } from 'typeorm';
import { can } from '../../../../rules/access/session-roles';
import type { SignedInContext } from '../../platform/context';
import { Topic } from '../../platform/events/broadcasts';
import { isUuid } from '../../platform/ids';
import { LATEST_FIRST, paginate, type Page, type PageRequest } from '../../platform/pagination';
import { Refusal } from '../../platform/refusal';
import type { Viewer } from '../../platform/viewer';
import { lockSession } from '../game-sessions/access/lock-game-session';
import type { SessionWithRoster } from '../game-sessions/records/session-with-roster';
import { deletePicture } from '../pictures/pictures';
import { MessageEntity } from './message.entity';
import { IS_FOR_USER, isFor, type Addressed } from './whispers';

export interface MessageChange extends Addressed {
  gameSessionId: string;
  kind: 'POSTED' | 'DELETED';
  messageId: string;
}

export const messageChanges = new Topic<MessageChange>('boardChanged');

export function publishMessageChange(
  transaction: EntityManager,
  kind: MessageChange['kind'],
  { id: messageId, gameSessionId, authorId, toUserId }: MessageEntity,
): Promise<void> {
  return messageChanges.publish(transaction, {
    gameSessionId,
    kind,
    messageId,
    authorId,
    toUserId,
  });
}

/** Returns a page of the messages that a member may read, the latest first. */
export function listMessages(
  { db, viewer }: SignedInContext,
  gameSessionId: string,
  request: PageRequest,
): Promise<Page<MessageEntity>> {
  const query = db.manager
    .createQueryBuilder(MessageEntity, 'message')
    .where({ gameSessionId })
    .andWhere(IS_FOR_USER, { userId: viewer.id });
  return paginate(query, LATEST_FIRST, request);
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
    if (!message || !isFor(message, viewer.id))
      throw new Refusal({ code: 'NOT_FOUND', field: 'id', messageKey: 'recordNotFound' });
    if (!canDelete(message, session, viewer))
      throw new Refusal({ code: 'FORBIDDEN', messageKey: 'notGameMaster' });

    await transaction.delete(MessageEntity, id);
    await deletePicture(transaction, message.pictureId);
    await publishMessageChange(transaction, 'DELETED', message);
    return id;
  });
}
