import { GraphQLDateTime } from 'graphql-scalars';
import { Field, ID, ObjectType } from 'type-graphql';
import { ConnectionOf } from '../../platform/graphql/connection';
import { defineEnum } from '../../platform/graphql/enums';
import { OptionalField } from '../../platform/graphql/optional-field';
import { Payload } from '../../platform/graphql/payload';
import type { Page } from '../../platform/pagination';

@ObjectType({ description: "A post on a session's board." })
export class Message {
  @Field(() => ID, { description: "The message's id." })
  id!: string;

  @Field(() => String, { description: 'Plain text.' })
  body!: string;

  @Field(() => GraphQLDateTime, { description: 'When it was posted.' })
  createdAt!: Date;
}

@ObjectType({ description: 'A page of messages, the latest first.' })
export class MessageConnection extends ConnectionOf(Message) {}

@ObjectType({ description: 'The result of posting a message.' })
export class MessagePayload extends Payload {
  @OptionalField(() => Message, 'The message, on success.')
  message?: Message;
}

const KindEnum = defineEnum<BoardEvent['kind']>('BoardEventKind', 'What happened on a board.', {
  SNAPSHOT: 'Nothing: this is how it stands. Sent first, and after events may have been missed.',
  POSTED: 'A message was posted. It may have been in the snapshot too.',
  DELETED: 'A message was deleted.',
});

@ObjectType({ description: "A change to a session's board." })
export class BoardEvent {
  @Field(() => KindEnum, { description: 'What happened.' })
  kind!: 'SNAPSHOT' | 'POSTED' | 'DELETED';

  @OptionalField(() => MessageConnection, 'In a SNAPSHOT: the last 30 messages.')
  latest?: Page<Message>;

  @OptionalField(() => Message, 'The message that was POSTED.')
  message?: Message;

  @OptionalField(() => ID, 'The id of the message that was DELETED.')
  deletedId?: string;
}
