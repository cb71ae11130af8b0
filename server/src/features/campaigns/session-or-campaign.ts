import { ArgsType, ID } from 'type-graphql';
import type { SignedInContext } from '../../platform/context';
import { OptionalField } from '../../platform/graphql/optional-field';
import { respond } from '../../platform/graphql/payload';
import { invalid } from '../../platform/refusal';
import type { GameSessionPayload } from '../game-sessions/game-session.type';
import type { SessionWithRoster } from '../game-sessions/records/session-with-roster';

/** The arguments of an operation that is about a session or a campaign. */
@ArgsType()
export class SessionOrCampaignArgs {
  @OptionalField(() => ID, "The session's id. Give this or campaignId, not both.")
  gameSessionId?: string | null;

  @OptionalField(() => ID, "The campaign's id.")
  campaignId?: string | null;
}

/** What a message, an invitation or a webhook belongs to. */
export type Owner =
  | { gameSessionId: string; campaignId?: undefined }
  | { campaignId: string; gameSessionId?: undefined };

export function ownerOf({ gameSessionId, campaignId }: SessionOrCampaignArgs): Owner {
  if (typeof gameSessionId === 'string' && typeof campaignId !== 'string') return { gameSessionId };
  if (typeof campaignId === 'string' && typeof gameSessionId !== 'string') return { campaignId };
  throw invalid('gameSessionId', 'sessionOrCampaign');
}

/** Builds the payload of a mutation that changes either, from the use case for each. */
export async function respondForEither(
  context: SignedInContext,
  args: SessionOrCampaignArgs,
  useCases: {
    session: (id: string) => Promise<SessionWithRoster>;
    campaign: (id: string) => Promise<unknown>;
  },
): Promise<GameSessionPayload & { campaignId?: string }> {
  async function run(): Promise<SessionWithRoster | null> {
    const owner = ownerOf(args);
    if (owner.campaignId === undefined) return useCases.session(owner.gameSessionId);
    await useCases.campaign(owner.campaignId);
    return null;
  }
  const payload = await respond(context, 'gameSession', run());
  const isDone = payload.userErrors.length === 0;
  return isDone && args.campaignId ? { ...payload, campaignId: args.campaignId } : payload;
}
