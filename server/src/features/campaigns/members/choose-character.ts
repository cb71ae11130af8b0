import { Any } from 'typeorm';
import { canInCampaign } from '../../../../../rules/access/campaign-roles';
import { can } from '../../../../../rules/access/session-roles';
import { PLAYER_LIMITS } from '../../../../../rules/game-sessions';
import { hasPlaceInCampaign, leadsIntoCampaign, partyOf } from '../../../../../rules/party';
import { admitsLevel } from '../../../../../rules/seating';
import type { SignedInContext } from '../../../platform/context';
import { invalid, Refusal } from '../../../platform/refusal';
import { confirmDisplayName } from '../../accounts/profile/update-profile';
import { lockOwnCharacter } from '../../characters/lock-own-character';
import { assertNotEnded, lockCampaign } from '../../game-sessions/access/campaign-access';
import {
  publishPeopleChange,
  readUnfinishedSessions,
  rereadCampaign,
  saveMember,
  type CampaignWithMembers,
} from '../../game-sessions/records/campaigns';
import { playerAndCharacterOf } from '../../game-sessions/records/character-copy.entity';
import { SeatEntity } from '../../game-sessions/records/seat.entity';
import type { SessionWithRoster } from '../../game-sessions/records/session-with-roster';
import { seatsLimit } from '../../game-sessions/records/storage-limits';
import { WaitlistEntryEntity } from '../../game-sessions/records/waitlist-entry.entity';
import { assertLevelAdmitted } from '../../game-sessions/roster/join-game-session';
import { seatParty } from '../../game-sessions/roster/seat-party';

/** A party is as large as its next table. Nobody enters it ahead of those who are in line. */
function assertRoomInParty(
  campaign: CampaignWithMembers,
  sessions: SessionWithRoster[],
  userId: string,
): void {
  const next = sessions.find(leadsIntoCampaign);
  const hasRoom = next
    ? hasPlaceInCampaign(next, userId)
    : partyOf(campaign).length < PLAYER_LIMITS.max;
  if (!hasRoom) throw new Refusal({ code: 'SESSION_FULL', messageKey: 'partyFull' });
}

/**
 * Sets the character that a member plays, in the campaign and in the seats that they have. In a
 * fixed party, their first character also gets a seat in each session that has room.
 */
export function setCampaignCharacter(
  context: SignedInContext,
  campaignId: string,
  characterId: string,
): Promise<CampaignWithMembers> {
  const { db, viewer } = context;
  const userId = viewer.id;
  return db.transaction(async (transaction) => {
    await confirmDisplayName(transaction, userId);
    const character = await lockOwnCharacter(transaction, viewer, {
      id: characterId,
      field: 'characterId',
    });
    const campaign = await lockCampaign(transaction, viewer, campaignId, 'takePart');
    assertNotEnded(campaign);
    if (canInCampaign(viewer, 'host', campaign)) throw invalid('campaignId', 'ownSession');

    const sessions = await readUnfinishedSessions(transaction, campaignId);
    const joiner = playerAndCharacterOf(character);
    const next = sessions.find((session) => can(viewer, 'see', session));
    if (next) assertLevelAdmitted(next, joiner);
    const isEntering =
      campaign.seating === 'FIXED_PARTY' &&
      !partyOf(campaign).some((member) => member.userId === userId);
    if (isEntering) assertRoomInParty(campaign, sessions, userId);

    await saveMember(transaction, { campaignId, userId, characterId, standing: 'MEMBER' });
    const ids = sessions
      .filter((session) => admitsLevel(session, character.level))
      .map(({ id }) => id);
    await transaction.update(SeatEntity, { gameSessionId: Any(ids), playerId: userId }, joiner);
    if (isEntering) {
      await transaction.delete(WaitlistEntryEntity, { campaignId, playerId: userId });
      const withParty = await readUnfinishedSessions(transaction, campaignId);
      await seatParty(context, transaction, withParty, (_session, otherId) => otherId !== userId);
      await seatsLimit.assertWithinLimit(transaction, userId);
    }
    await publishPeopleChange(transaction, campaignId);
    return rereadCampaign(transaction, campaignId);
  });
}
