import { GraphQLDateTime } from 'graphql-scalars';
import { Field, ID, Int, ObjectType } from 'type-graphql';
import { ConnectionOf } from '../../../platform/graphql/connection';
import { defineEnum } from '../../../platform/graphql/enums';
import { OptionalField } from '../../../platform/graphql/optional-field';
import type { NotificationKind } from '../notification.entity';

const KindEnum = defineEnum<NotificationKind>('NotificationKind', 'What a user is being told.', {
  CHANGED: "A session's title, place, length, dice or content notes changed.",
  RESCHEDULED: 'A session has a new start.',
  CANCELLED: 'A session was cancelled, or deleted before it was over.',
  JOINED: 'Someone took a seat at their table.',
  LEFT: 'Someone gave up a seat at their table.',
  REQUESTED: 'Someone asks for a seat at their table.',
  APPROVED: 'Their request was approved, and they are on the waitlist.',
  DECLINED: 'Their request or place in line was taken away.',
  PROMOTED: 'They have been given a seat.',
  REMOVED: 'Their seat was taken away.',
  INVITED: 'They are invited.',
  HANDOVER_OFFERED: 'They are asked to take a session over.',
  HANDED_OVER: 'A session has a new game master.',
  REMINDER: 'A session starts within a day, or within an hour.',
  MESSAGES: "There are new messages on a session's board.",
});

@ObjectType({
  description: 'Something that a user is told about a session. It is kept for 90 days.',
})
export class Notification {
  @Field(() => ID, { description: "The notification's id." })
  id!: string;

  @Field(() => KindEnum, { description: 'What it says.' })
  kind!: NotificationKind;

  @OptionalField(() => ID, "The session's id; null once that is deleted.")
  gameSessionId!: string | null;

  @Field(() => String, { description: "The session's title at the time." })
  sessionTitle!: string;

  @Field(() => GraphQLDateTime, { description: "The session's start at the time." })
  scheduledAt!: Date;

  @OptionalField(() => String, 'The reason given for a removal.')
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
