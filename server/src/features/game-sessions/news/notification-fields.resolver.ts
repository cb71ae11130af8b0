import { GraphQLDateTime } from 'graphql-scalars';
import { Ctx, Field, FieldResolver, ID, ObjectType, Resolver, Root } from 'type-graphql';
import type { SignedInContext } from '../../../platform/context';
import { defineEnum } from '../../../platform/graphql/enums';
import { Notification } from '../../notifications/bell/notification.type';
import type { NotificationEntity } from '../../notifications/notification.entity';
import { loadSession } from '../records/game-session.loaders';
import type { NewsField } from '../records/session-fields';
import { changesShownTo, type SessionChange } from './session-changes';
import type { SessionParams } from './session-notification';

type SessionNotification = NotificationEntity<Partial<SessionParams>>;

const NewsFieldEnum = defineEnum<NewsField>('SessionNewsField', 'What players are told of.', {
  title: 'The title.',
  durationMinutes: 'The length, in minutes.',
  location: 'The place.',
  directions: 'The address or link.',
  diceSystem: 'The dice, as a value of DiceSystem.',
  contentNotes: 'The content notes.',
});

@ObjectType('SessionChange', { description: 'One thing that changed about a session.' })
class SessionChangeType implements SessionChange {
  @Field(() => NewsFieldEnum, { description: 'What changed.' })
  field!: NewsField;

  @Field(() => String, { description: 'The new value; empty if it was cleared.' })
  value!: string;
}

/** The fields of a notification that say which session it is about. */
@Resolver(() => Notification)
export class NotificationFieldsResolver {
  @FieldResolver(() => ID, {
    nullable: true,
    description: "The session's id; null once that is deleted, and for a kind with no session.",
  })
  gameSessionId(@Root() { subjectId, params }: SessionNotification): string | null {
    return params.scheduledAt ? subjectId : null;
  }

  @FieldResolver(() => String, {
    nullable: true,
    description: "The session's title at the time; null for a kind with no session.",
  })
  sessionTitle(@Root() { params }: SessionNotification): string | null {
    return params.sessionTitle ?? null;
  }

  @FieldResolver(() => GraphQLDateTime, {
    nullable: true,
    description: "The session's start at the time; null for a kind with no session.",
  })
  scheduledAt(@Root() { params }: SessionNotification): Date | null {
    return params.scheduledAt ? new Date(params.scheduledAt) : null;
  }

  @FieldResolver(() => [SessionChangeType], {
    description: 'What changed besides the start, as far as the caller may see it.',
  })
  async changes(
    @Ctx() context: SignedInContext,
    @Root() { subjectId, params: { changes } }: SessionNotification,
  ): Promise<SessionChange[]> {
    const needsSession = subjectId !== null && changes?.directions !== undefined;
    const session = needsSession ? await loadSession(context, subjectId) : null;
    return changesShownTo(context.viewer, changes, session);
  }
}
