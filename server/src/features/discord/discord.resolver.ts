import { Arg, Ctx, FieldResolver, Resolver, Root } from 'type-graphql';
import { Any } from 'typeorm';
import { can } from '../../../../rules/access/session-roles';
import type { SignedInContext } from '../../platform/context';
import { defineEnum } from '../../platform/graphql/enums';
import { respond } from '../../platform/graphql/payload';
import { listLoader } from '../../platform/loaders';
import { GameSession, type GameSessionPayload } from '../game-sessions/game-session.type';
import type { SessionWithRoster } from '../game-sessions/records/session-with-roster';
import { SessionIdArg, SessionMutation } from '../game-sessions/session-mutation';
import { WebhookEntity } from './webhook.entity';
import { setWebhook } from './webhooks';

type WebhookState = 'WORKING' | 'BROKEN';

const StateEnum = defineEnum<WebhookState>('WebhookState', 'How a Discord webhook is doing.', {
  WORKING: 'Discord has not refused it.',
  BROKEN: 'Discord has refused it, so nothing more is sent.',
});

const loadWebhooks = listLoader(
  (manager, ids) => manager.findBy(WebhookEntity, { gameSessionId: Any(ids) }),
  (webhook) => webhook.gameSessionId,
);

async function webhookOf(
  context: SignedInContext,
  session: SessionWithRoster,
): Promise<WebhookEntity | undefined> {
  if (!can(context.viewer, 'connectDiscord', session)) return undefined;
  return (await loadWebhooks(context, session.id))[0];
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
    const webhook = await webhookOf(context, session);
    if (!webhook) return null;
    return webhook.isBroken ? 'BROKEN' : 'WORKING';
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
    'Announces a session on Discord, and then its changes, its filling up and its start; the later ones of its series too. For its game master.',
  )
  setDiscordWebhook(
    @Ctx() context: SignedInContext,
    @SessionIdArg() id: string,
    @Arg('url', () => String, {
      nullable: true,
      description: "One of Discord's webhook addresses. Null stops the posts.",
    })
    url: string | null | undefined,
  ): Promise<GameSessionPayload> {
    return respond(context, 'gameSession', setWebhook(context, id, url ?? null));
  }
}
