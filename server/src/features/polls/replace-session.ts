// A session that replaces a cancelled one lets in nobody whom that one kept out.
import { Any, type EntityManager } from 'typeorm';
import { isRunByCampaign } from '../../../../rules/access/session-sharing';
import { CampaignMemberEntity } from '../game-sessions/records/campaign-member.entity';
import { GameSessionEntity } from '../game-sessions/records/game-session.entity';
import { RemovalEntity } from '../game-sessions/records/removal.entity';
import type { SessionWithRoster } from '../game-sessions/records/session-with-roster';
import { guestIdsOf, setAdmission } from '../game-sessions/roster/guests';
import { recordRemoval } from '../game-sessions/roster/record-removal';

/** Someone who was removed from a campaign still has a seat in its cancelled sessions, and so a vote. */
export async function withoutRemoved(
  transaction: EntityManager,
  userIds: string[],
  campaignId: string | null,
): Promise<string[]> {
  if (!campaignId) return userIds;
  const removed = await transaction.findBy(CampaignMemberEntity, {
    campaignId,
    userId: Any(userIds),
    standing: Any(['REMOVED', 'BARRED']),
  });
  return userIds.filter((id) => !removed.some(({ userId }) => userId === id));
}

export async function keepAudience(
  transaction: EntityManager,
  cancelled: SessionWithRoster,
  created: SessionWithRoster[],
): Promise<void> {
  const ids = created.map(({ id }) => id);
  if (isRunByCampaign(cancelled))
    await transaction.update(GameSessionEntity, { id: Any(ids) }, { sharing: cancelled.sharing });
  for (const userId of guestIdsOf(cancelled, 'BARRED'))
    await setAdmission(transaction, created, userId, 'BARRED');
  for (const { userId } of await transaction.findBy(RemovalEntity, { gameSessionId: cancelled.id }))
    await recordRemoval(transaction, created, userId);
}
