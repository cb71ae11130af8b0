import type { EntityManager } from 'typeorm';
import { FINISHED_STATUSES } from '../../../../../rules/game-sessions';
import type { SignedInContext } from '../../../platform/context';
import { lockCampaigns } from '../access/campaign-access';
import { lockInBatches } from '../access/session-batches';
import { CampaignMemberEntity } from '../records/campaign-member.entity';
import type { SessionWithRoster } from '../records/session-with-roster';
import { WaitlistEntryEntity } from '../records/waitlist-entry.entity';
import { leaveParty } from './membership';
import { removeFromRoster } from './seats';

/**
 * One statement reads both seats and the waitlist. With two, a character who was seated from the
 * waitlist in between could be missed by both.
 */
const IS_UNFINISHED_WITH_CHARACTER = `game.status <> ALL(:finished) AND game.id IN (
  SELECT game_session_id FROM seats WHERE character_id = :characterId
  UNION SELECT listed_in_id FROM session_waitlists WHERE character_id = :characterId
)`;

/** Locks the unfinished sessions where a character is seated or waiting, and yields batches. */
export function lockSessionsOfCharacter(
  transaction: EntityManager,
  characterId: string,
): AsyncGenerator<SessionWithRoster[]> {
  const parameters = { characterId, finished: FINISHED_STATUSES };
  return lockInBatches(transaction, IS_UNFINISHED_WITH_CHARACTER, parameters);
}

/** A deleted character leaves its unfinished sessions. Finished ones keep its name. */
export async function freeSeatsOfCharacter(
  transaction: EntityManager,
  { context, characterId }: { context: SignedInContext; characterId: string },
): Promise<void> {
  // Its place in a party is given up first, so that whoever gets its seats can have that too.
  const memberships = await transaction.findBy(CampaignMemberEntity, { characterId });
  const entries = await transaction.findBy(WaitlistEntryEntity, { characterId });
  await lockCampaigns(
    transaction,
    [...memberships, ...entries].flatMap(({ campaignId }) => campaignId ?? []),
  );
  for (const { campaignId, userId } of await transaction.findBy(CampaignMemberEntity, {
    characterId,
  }))
    await leaveParty(transaction, campaignId, userId);
  for await (const sessions of lockSessionsOfCharacter(transaction, characterId)) {
    await removeFromRoster(context, transaction, sessions, {
      playerId: context.viewer.id,
      how: 'LEFT',
    });
  }
}
