import { Arg, Args, Ctx, FieldResolver, Resolver, Root } from 'type-graphql';
import { canInCampaign } from '../../../../rules/access/campaign-roles';
import { can } from '../../../../rules/access/session-roles';
import type { SignedInContext } from '../../platform/context';
import { defineEnum } from '../../platform/graphql/enums';
import { listLoader } from '../../platform/loaders';
import { Campaign } from '../campaigns/campaign.type';
import { respondForEither, SessionOrCampaignArgs } from '../campaigns/session-or-campaign';
import { GameSession, type GameSessionPayload } from '../game-sessions/game-session.type';
import type { CampaignWithMembers } from '../game-sessions/records/campaigns';
import type { SessionWithRoster } from '../game-sessions/records/session-with-roster';
import { SessionMutation } from '../game-sessions/session-mutation';
import { ownerIdOf, readWebhooks, webhookOwnerIdsOf } from './find-webhook';
import type { WebhookEntity } from './webhook.entity';
import { setCampaignWebhook, setWebhook } from './webhooks';

type WebhookState = 'WORKING' | 'BROKEN';

const StateEnum = defineEnum<WebhookState>('WebhookState', 'How a Discord webhook is doing.', {
  WORKING: 'Discord has not refused it.',
  BROKEN: 'Discord has refused it, so nothing more is sent.',
});

const loadWebhooks = listLoader(readWebhooks, ownerIdOf);

function stateOf(webhook: WebhookEntity | undefined): WebhookState | null {
  if (!webhook) return null;
  return webhook.isBroken ? 'BROKEN' : 'WORKING';
}

async function webhookOf(
  context: SignedInContext,
  session: SessionWithRoster,
): Promise<WebhookEntity | undefined> {
  if (!can(context.viewer, 'connectDiscord', session)) return undefined;
  const webhooks = await Promise.all(
    webhookOwnerIdsOf(session).map((id) => loadWebhooks(context, id)),
  );
  return webhooks.flat()[0];
}

@Resolver(() => GameSession)
export class DiscordResolver {
  @FieldResolver(() => StateEnum, {
    nullable: true,
    description: 'Null if it has none, and except for its game master.',
  })
  async discordWebhook(
    @Ctx() context: SignedInContext,
    @Root() session: SessionWithRoster,
  ): Promise<WebhookState | null> {
    return stateOf(await webhookOf(context, session));
  }

  @FieldResolver(() => String, {
    nullable: true,
    description:
      'Why Discord refused the webhook, in its own words. Null except for the game master.',
  })
  async discordRefusal(
    @Ctx() context: SignedInContext,
    @Root() session: SessionWithRoster,
  ): Promise<string | null> {
    return (await webhookOf(context, session))?.refusal ?? null;
  }

  @SessionMutation(
    "Announces a session on Discord, and then its changes, its filling up and its start. A campaign's sessions share one webhook, but for those that are closed to its members. For the hosts.",
  )
  setDiscordWebhook(
    @Ctx() context: SignedInContext,
    @Args(() => SessionOrCampaignArgs) owner: SessionOrCampaignArgs,
    @Arg('url', () => String, {
      nullable: true,
      description: "One of Discord's webhook addresses. Null stops the posts.",
    })
    url: string | null | undefined,
  ): Promise<GameSessionPayload> {
    return respondForEither(context, owner, {
      session: (id) => setWebhook(context, id, url ?? null),
      campaign: (id) => setCampaignWebhook(context, id, url ?? null),
    });
  }
}

async function webhookOfCampaign(
  context: SignedInContext,
  campaign: CampaignWithMembers,
): Promise<WebhookEntity | undefined> {
  return canInCampaign(context.viewer, 'host', campaign)
    ? (await loadWebhooks(context, campaign.id))[0]
    : undefined;
}

@Resolver(() => Campaign)
export class CampaignDiscordResolver {
  @FieldResolver(() => StateEnum, {
    nullable: true,
    description: 'Null if it has none, and except for its hosts.',
  })
  async discordWebhook(
    @Ctx() context: SignedInContext,
    @Root() campaign: CampaignWithMembers,
  ): Promise<WebhookState | null> {
    return stateOf(await webhookOfCampaign(context, campaign));
  }

  @FieldResolver(() => String, {
    nullable: true,
    description: 'Why Discord refused the webhook, in its own words. Null except for its hosts.',
  })
  async discordRefusal(
    @Ctx() context: SignedInContext,
    @Root() campaign: CampaignWithMembers,
  ): Promise<string | null> {
    return (await webhookOfCampaign(context, campaign))?.refusal ?? null;
  }
}
