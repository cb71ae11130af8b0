import { Arg, Ctx, FieldResolver, Query, Resolver, Root } from 'type-graphql';
import { FINISHED_STATUSES } from '../../../../../rules/game-sessions';
import type { SignedInContext } from '../../../platform/context';
import { Auth } from '../../../platform/graphql/auth-directive';
import { Personal } from '../../../platform/graphql/personal-fields';
import { listLoader } from '../../../platform/loaders';
import { loadSeries } from '../game-session.loaders';
import { canSee } from '../game-session.policy';
import { GameSession } from '../game-session.type';
import type { SeatedSession } from '../seated-session';
import { TimeZone } from '../time-zones/time-zone.type';
import { findZone } from '../time-zones/zone-rules';
import { Series, SessionReference } from './series.type';

const MAX_CLASHES = 8;

/** By "userId sessionId": that user's other unfinished sessions that overlap that one. */
const loadClashes = listLoader(
  (manager, keys) =>
    manager.query<(SessionReference & { key: string })[]>(
      `SELECT key, other.id, other.title, other.scheduled_at AS "scheduledAt",
              other.time_zone AS "timeZone", other.status
       FROM unnest($1::text[]) AS key
       JOIN game_sessions game ON game.id = split_part(key, ' ', 2)::uuid
       CROSS JOIN LATERAL (
         SELECT id FROM game_sessions WHERE game_master_id = split_part(key, ' ', 1)::uuid
         UNION SELECT game_session_id FROM seats WHERE player_id = split_part(key, ' ', 1)::uuid
       ) AS own
       JOIN game_sessions other ON other.id = own.id AND other.id <> game.id
       WHERE other.status <> ALL($2)
         AND (other.scheduled_at, make_interval(mins => other.duration_minutes))
           OVERLAPS (game.scheduled_at, make_interval(mins => game.duration_minutes))
       ORDER BY other.scheduled_at`,
      [keys, FINISHED_STATUSES],
    ),
  (row) => row.key,
);

@Resolver(() => GameSession)
export class TimingResolver {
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
    @Root() { seriesId, placeInSeries }: SeatedSession,
  ): Promise<Series | null> {
    if (!seriesId || !placeInSeries) return null;
    const sessions = await loadSeries(context, seriesId);
    return {
      ...placeInSeries,
      sessions: sessions.filter((other) => canSee(other, context.viewer)),
    };
  }

  @Personal()
  @FieldResolver(() => [SessionReference], {
    description:
      'Up to 8 unfinished sessions at the same time that the caller runs or has a seat in.',
  })
  async viewerClashes(
    @Ctx() context: SignedInContext,
    @Root() session: SeatedSession,
  ): Promise<SessionReference[]> {
    return (await loadClashes(context, `${context.viewer.id} ${session.id}`)).slice(0, MAX_CLASHES);
  }
}
