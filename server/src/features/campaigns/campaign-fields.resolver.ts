import { Arg, Args, Ctx, FieldResolver, Resolver, Root } from 'type-graphql';
import { Any } from 'typeorm';
import {
  canInCampaign,
  memberIdsWith,
  roleInCampaign,
  type CampaignRole,
} from '../../../../rules/access/campaign-roles';
import { FINISHED_STATUSES } from '../../../../rules/game-sessions';
import type { SignedInContext } from '../../platform/context';
import { PageArgs } from '../../platform/graphql/connection';
import { listLoader } from '../../platform/loaders';
import type { Page } from '../../platform/pagination';
import { loadUser } from '../accounts/user.loaders';
import { User } from '../accounts/user.type';
import { findGameSession } from '../game-sessions/access/find-game-session';
import { viewerCanOne } from '../game-sessions/access/role-conditions';
import { OrderEnum, type GameSessionOrder } from '../game-sessions/game-session.enums';
import { GameSession, GameSessionConnection } from '../game-sessions/game-session.type';
import type { CampaignWithMembers } from '../game-sessions/records/campaigns';
import { GameSessionEntity } from '../game-sessions/records/game-session.entity';
import type { SessionWithRoster } from '../game-sessions/records/session-with-roster';
import { listGameSessions } from '../game-sessions/search/list-game-sessions';
import { IS_AHEAD } from '../game-sessions/search/one-per-campaign';
import { PictureEntity } from '../pictures/picture.entity';
import { pictureUrlOf } from '../pictures/pictures';
import { Campaign, CampaignRoleEnum } from './campaign.type';

const loadCovers = listLoader(
  (manager, ids) =>
    manager.find(PictureEntity, {
      select: { id: true, campaignId: true },
      where: { campaignId: Any(ids), campaignUse: 'COVER' },
    }),
  (picture) => picture.campaignId ?? '',
);

/** Finds the first session of a campaign, in order of date, that meets a condition on `game`. */
async function findFirstSession(
  context: SignedInContext,
  campaignId: string,
  { where, direction }: { where: string; direction: 'ASC' | 'DESC' },
): Promise<SessionWithRoster | null> {
  const found = await context.db.manager
    .createQueryBuilder(GameSessionEntity, 'game')
    .select('game.id', 'id')
    .where({ campaignId })
    .andWhere(where, { viewerId: context.viewer.id, finished: FINISHED_STATUSES })
    .orderBy('game.scheduledAt', direction)
    .limit(1)
    .getRawOne<{ id: string }>();
  return found ? findGameSession(context, found.id) : null;
}

@Resolver(() => Campaign)
export class CampaignFieldsResolver {
  @FieldResolver(() => String, {
    nullable: true,
    description: "The path of its picture, which needs the caller's cookie or token.",
  })
  async pictureUrl(
    @Ctx() context: SignedInContext,
    @Root() { id }: Campaign,
  ): Promise<string | null> {
    const [cover] = await loadCovers(context, id);
    return pictureUrlOf(cover?.id ?? null);
  }

  @FieldResolver(() => User, {
    nullable: true,
    description: 'Null if that account has been deleted.',
  })
  host(
    @Ctx() context: SignedInContext,
    @Root() campaign: CampaignWithMembers,
  ): Promise<User | null> | null {
    const [hostId] = memberIdsWith(campaign, ['HOST']);
    return hostId ? loadUser(context, hostId) : null;
  }

  @FieldResolver(() => GameSessionConnection, { description: 'Those that the caller may see.' })
  sessions(
    @Ctx() context: SignedInContext,
    @Root() { id: campaignId }: Campaign,
    @Arg('order', () => OrderEnum, { defaultValue: 'SOONEST_FIRST', description: 'In what order.' })
    order: GameSessionOrder,
    @Args(() => PageArgs) page: PageArgs,
  ): Promise<Page<GameSession>> {
    return listGameSessions(context, { campaignId }, order, page, {});
  }

  @FieldResolver(() => GameSession, {
    nullable: true,
    description: 'The soonest session that is not over, of those that the caller may see.',
  })
  nextSession(
    @Ctx() context: SignedInContext,
    @Root() { id }: Campaign,
  ): Promise<GameSession | null> {
    const where = `${IS_AHEAD} AND ${viewerCanOne(context.viewer, 'see')}`;
    return findFirstSession(context, id, { where, direction: 'ASC' });
  }

  @FieldResolver(() => GameSession, {
    nullable: true,
    description: 'The latest session with a recap that the caller may read.',
  })
  previously(
    @Ctx() context: SignedInContext,
    @Root() { id }: Campaign,
  ): Promise<GameSession | null> {
    const where = `game.recap <> '' AND ${viewerCanOne(context.viewer, 'seeRecap')}`;
    return findFirstSession(context, id, { where, direction: 'DESC' });
  }

  @FieldResolver(() => CampaignRoleEnum, { nullable: true, description: 'Null for a non-member.' })
  viewerRole(
    @Ctx() { viewer }: SignedInContext,
    @Root() campaign: CampaignWithMembers,
  ): CampaignRole | null {
    return roleInCampaign(campaign, viewer.id);
  }

  @FieldResolver(() => Boolean, {
    description: 'Whether the caller may change it, and remove members.',
  })
  viewerCanEdit(
    @Ctx() { viewer }: SignedInContext,
    @Root() campaign: CampaignWithMembers,
  ): boolean {
    return canInCampaign(viewer, 'edit', campaign);
  }

  @FieldResolver(() => Boolean, {
    description: 'Whether the caller may add dates, invite, and see its secrets.',
  })
  viewerCanHost(
    @Ctx() { viewer }: SignedInContext,
    @Root() campaign: CampaignWithMembers,
  ): boolean {
    return canInCampaign(viewer, 'host', campaign);
  }

  @FieldResolver(() => Boolean, {
    description: 'Whether the caller may name its hosts, and end or delete it.',
  })
  viewerCanOwn(@Ctx() { viewer }: SignedInContext, @Root() campaign: CampaignWithMembers): boolean {
    return canInCampaign(viewer, 'own', campaign);
  }
}
