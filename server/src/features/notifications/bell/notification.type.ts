import { GraphQLDateTime } from 'graphql-scalars';
import { Field, ID, Int, ObjectType } from 'type-graphql';
import { ConnectionOf } from '../../../platform/graphql/connection';
import { OptionalField } from '../../../platform/graphql/optional-field';
import { NotificationKindEnum } from '../notification-kind';

@ObjectType({
  description: 'Something that a user is told. It is kept for 90 days.',
})
export class Notification {
  @Field(() => ID, { description: "The notification's id." })
  id!: string;

  @Field(() => NotificationKindEnum, { description: 'What it says.' })
  kind!: string;

  @OptionalField(() => String, 'The reason that was given, as for a removal.')
  reason!: string | null;

  @Field(() => Int, { description: 'How many messages, or how many sessions of one series.' })
  count!: number;

  @Field(() => Boolean, { description: 'Whether it has been marked as read.' })
  isRead!: boolean;

  @Field(() => GraphQLDateTime, { description: 'When it happened; for messages, the last.' })
  createdAt!: Date;
}

@ObjectType({ description: 'A page of notifications.' })
export class NotificationConnection extends ConnectionOf(Notification) {}

@ObjectType({ description: "How a user's notifications stand." })
export class Inbox {
  @Field(() => Int, { description: 'How many are unread.' })
  unreadCount!: number;
}
