import { GraphQLDateTime } from 'graphql-scalars';
import { FieldResolver, ID, Resolver, Root } from 'type-graphql';
import { Notification } from '../../notifications/bell/notification.type';
import type { NotificationEntity } from '../../notifications/notification.entity';
import type { SessionParams } from './session-notification';

type SessionNotification = NotificationEntity<SessionParams>;

/** The fields of a notification that say which session it is about. */
@Resolver(() => Notification)
export class NotificationFieldsResolver {
  @FieldResolver(() => ID, {
    nullable: true,
    description: "The session's id; null once that is deleted.",
  })
  gameSessionId(@Root() { subjectId }: SessionNotification): string | null {
    return subjectId;
  }

  @FieldResolver(() => String, { description: "The session's title at the time." })
  sessionTitle(@Root() { params }: SessionNotification): string {
    return params.sessionTitle;
  }

  @FieldResolver(() => GraphQLDateTime, { description: "The session's start at the time." })
  scheduledAt(@Root() { params }: SessionNotification): Date {
    return new Date(params.scheduledAt);
  }
}
