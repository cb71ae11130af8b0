import { Arg, Ctx, FieldResolver, Query, Resolver, Root } from 'type-graphql';
import { can } from '../../../../../rules/access/session-roles';
import type { SignedInContext } from '../../../platform/context';
import { Auth } from '../../../platform/graphql/auth-directive';
import { GameSession } from '../game-session.type';
import { loadSeries } from '../records/game-session.loaders';
import type { SessionWithRoster } from '../records/session-with-roster';
import { TimeZone } from '../time-zones/time-zone.type';
import { findZone } from '../time-zones/zone-rules';
import { findClashes } from './clashes';
import { Series, SessionReference } from './series.type';

@Resolver(() => GameSession)
export class SeriesResolver {
  @Auth('PUBLIC')
  @Query(() => TimeZone, {
    nullable: true,
    description: "A zone's present rules; null for a name that a session cannot have.",
  })
  timeZone(
    @Arg('name', () => String, { description: 'An IANA name, such as America/Jamaica.' })
    name: string,
  ): TimeZone | null {
    return findZone(name);
  }

  @FieldResolver(() => Series, { nullable: true, description: 'Null for a session by itself.' })
  async series(
    @Ctx() context: SignedInContext,
    @Root() { seriesId, placeInSeries, campaign }: SessionWithRoster,
  ): Promise<Series | null> {
    if (!seriesId || !placeInSeries) return null;
    const sessions = await loadSeries(context, seriesId);
    return {
      ...placeInSeries,
      carriesParty: campaign?.seating === 'FIXED_PARTY',
      sessions: sessions.filter((other) => can(context.viewer, 'see', other)),
    };
  }

  @FieldResolver(() => [SessionReference], {
    description:
      'Up to 8 unfinished sessions at the same time that the caller runs or has a seat in.',
  })
  viewerClashes(
    @Ctx() context: SignedInContext,
    @Root() session: SessionWithRoster,
  ): Promise<SessionReference[]> {
    return findClashes(context, session);
  }
}
