import { MoreThan, type EntityManager } from 'typeorm';
import {
  pickEach,
  type Batches,
  type PersonalData,
} from '../../platform/personal-data/personal-data';
import { readByPosition } from '../../platform/personal-data/read-in-batches';
import { MessageEntity } from './message.entity';

function exportMessages(manager: EntityManager, userId: string): Batches {
  const rows = readByPosition((position) =>
    manager.find(MessageEntity, {
      where: { authorId: userId, position: MoreThan(position) },
      order: { position: 'ASC' },
      take: 50,
    }),
  );
  return pickEach(rows, ['id', 'position', 'gameSessionId', 'authorId', 'body', 'createdAt']);
}

export const messagesPersonalData: PersonalData[] = [
  { entity: MessageEntity, export: { messages: exportMessages }, erase: 'cascade' },
];
