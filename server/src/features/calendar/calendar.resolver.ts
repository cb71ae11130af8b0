import { Ctx, FieldResolver, Mutation, ObjectType, Query, Resolver, Root } from 'type-graphql';
import type { SignedInContext } from '../../platform/context';
import { Auth } from '../../platform/graphql/auth-directive';
import { OptionalField } from '../../platform/graphql/optional-field';
import { acknowledge, AcknowledgePayload, Payload, respond } from '../../platform/graphql/payload';
import { GameSession } from '../game-sessions/game-session.type';
import { CalendarFeedEntity } from './calendar-feed.entity';
import { createCalendarFeed, revokeCalendarFeed } from './calendar-feeds';

@ObjectType({ description: 'The result of making a calendar feed.' })
class CalendarFeedPayload extends Payload {
  @OptionalField(() => String, "The feed's secret address. Given only this once.")
  url?: string;
}

@Resolver(() => GameSession)
export class CalendarResolver {
  @FieldResolver(() => String, {
    description: 'The path of this session as an .ics file, for a signed-in viewer who may see it.',
  })
  calendarUrl(@Root() session: GameSession): string {
    return `/sessions/${session.id}/calendar.ics`;
  }

  @Auth('USER')
  @Query(() => Boolean, { nullable: true, description: 'Whether the caller has a calendar feed.' })
  hasCalendarFeed(@Ctx() { db, viewer }: SignedInContext): Promise<boolean> {
    return db.manager.existsBy(CalendarFeedEntity, { userId: viewer.id });
  }

  @Auth('USER')
  @Mutation(() => CalendarFeedPayload, {
    nullable: true,
    description:
      'Makes a feed of the sessions that the caller runs or has a seat in, in the place of any earlier one.',
  })
  createCalendarFeed(@Ctx() context: SignedInContext): Promise<CalendarFeedPayload> {
    return respond(context, 'url', createCalendarFeed(context));
  }

  @Auth('USER')
  @Mutation(() => AcknowledgePayload, {
    nullable: true,
    description: "Stops the caller's calendar feed.",
  })
  revokeCalendarFeed(@Ctx() context: SignedInContext): Promise<AcknowledgePayload> {
    return acknowledge(context, revokeCalendarFeed(context));
  }
}
