import { Ctx, Field, FieldResolver, Int, ObjectType, Resolver, Root } from 'type-graphql';
import { can, runs } from '../../../../rules/access/session-roles';
import { isOpenToMembers } from '../../../../rules/access/session-sharing';
import { hasPlaceInCampaign, isInFixedParty } from '../../../../rules/party';
import type { SignedInContext } from '../../platform/context';
import { Reads } from '../../platform/fast-paths/reads';
import { listLoader } from '../../platform/loaders';
import { findCampaign } from '../game-sessions/access/campaign-access';
import { GameSession, GameSessionPayload } from '../game-sessions/game-session.type';
import type { SessionWithRoster } from '../game-sessions/records/session-with-roster';
import { Campaign } from './campaign.type';

@ObjectType({
  description: "A session's number among those of its campaign that the caller may see.",
})
class PlaceInCampaign {
  @Field(() => Int, { description: 'From 1, in order of date.' })
  number!: number;

  @Field(() => Int, { description: 'How many there are, leaving out cancelled ones.' })
  count!: number;
}

/** Loads the ids of a campaign's sessions that a user may see. The key is both ids, with a space. */
const loadDates = listLoader(
  (manager, keys) =>
    manager.query<{ key: string; id: string }[]>(
      `SELECT key, game.id FROM unnest($1::text[]) AS key
       JOIN game_sessions game ON game.campaign_id = split_part(key, ' ', 1)::uuid
       WHERE game.status <> 'CANCELLED' AND (game.is_public OR (game.id, split_part(key, ' ', 2)::uuid) IN (
         SELECT game_session_id, user_id FROM session_roles WHERE user_id = ANY($2)
       )) ORDER BY game.scheduled_at, game.id`,
      [keys, keys.map((key) => key.split(' ')[1])],
    ),
  ({ key }) => key,
);

/** The fields of a session that concern its campaign. */
@Resolver(() => GameSession)
export class SessionCampaignResolver {
  @Reads<SessionWithRoster>('campaignId', 'campaign')
  @FieldResolver(() => Campaign, {
    nullable: true,
    description: 'Null for a session by itself, and if the caller may not see its campaign.',
  })
  campaign(
    @Ctx() context: SignedInContext,
    @Root() { campaignId }: SessionWithRoster,
  ): Promise<Campaign | null> | null {
    return campaignId ? findCampaign(context, campaignId) : null;
  }

  @Reads<SessionWithRoster>('id', 'campaignId')
  @FieldResolver(() => PlaceInCampaign, {
    nullable: true,
    description: 'Null for a session by itself, and for a cancelled one.',
  })
  async placeInCampaign(
    @Ctx() context: SignedInContext,
    @Root() { id, campaignId }: SessionWithRoster,
  ): Promise<PlaceInCampaign | null> {
    const dates = campaignId ? await loadDates(context, `${campaignId} ${context.viewer.id}`) : [];
    const number = dates.findIndex((date) => date.id === id) + 1;
    return number > 0 ? { number, count: dates.length } : null;
  }

  @FieldResolver(() => Boolean, {
    nullable: true,
    description:
      "Whether its campaign's members see it and its recap. Null for a session by itself, and except for its hosts.",
  })
  isShared(@Ctx() { viewer }: SignedInContext, @Root() session: SessionWithRoster): boolean | null {
    return session.campaign && can(viewer, 'invite', session) ? isOpenToMembers(session) : null;
  }

  @FieldResolver(() => Boolean, {
    description:
      'Whether the caller has no place in its campaign, so that a seat is for this session alone.',
  })
  viewerIsStandIn(@Ctx() { viewer }: SignedInContext, @Root() session: SessionWithRoster): boolean {
    if (!session.campaign || runs(session, viewer) || isInFixedParty(session, viewer.id))
      return false;
    return !hasPlaceInCampaign(session, viewer.id);
  }
}

@Resolver(() => GameSessionPayload)
export class SessionPayloadResolver {
  @FieldResolver(() => Campaign, {
    nullable: true,
    description: "The campaign that was changed, or else the session's.",
  })
  campaign(
    @Ctx() context: SignedInContext,
    @Root() payload: { campaignId?: string; gameSession?: SessionWithRoster | null },
  ): Promise<Campaign | null> | null {
    const id = payload.campaignId ?? payload.gameSession?.campaignId;
    return id ? findCampaign(context, id) : null;
  }
}
