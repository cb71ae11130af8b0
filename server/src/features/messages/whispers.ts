import type { MessageEntity } from './message.entity';

export type Addressed = Pick<MessageEntity, 'authorId' | 'toUserId'>;

/** Whether a member of the session may know of a message. The game master is no exception. */
export function isFor({ authorId, toUserId }: Addressed, userId: string): boolean {
  return !toUserId || toUserId === userId || authorId === userId;
}

/** The same rule in SQL, for the user `:userId`. */
export const IS_FOR_USER = '(to_user_id IS NULL OR :userId IN (to_user_id, author_id))';
