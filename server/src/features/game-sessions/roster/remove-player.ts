import type { SignedInContext } from '../../../platform/context';
import { Refusal } from '../../../platform/refusal';
import { parseReason } from '../../notifications/reason';
import { whyNotLeave } from '../access/game-session.policy';
import { manageSession } from '../access/manage-session';
import type { SeriesScope } from '../records/following-sessions';
import type { SessionWithRoster } from '../records/session-with-roster';
import { setAdmission } from './guests';
import { removeFromCampaignOf } from './membership';
import { recordRemoval } from './record-removal';
import { removeFromRoster } from './seats';
import { withdrawOffers } from './withdraw-offers';

export interface Removal {
  playerId: string;
  reason?: string | null;
  bar: boolean;
}

/**
 * Also withdraws the player's invitation and any handover offer, since either would let them keep
 * seeing a private session. With `andFollowing` they leave its campaign too.
 */
export function removePlayer(
  context: SignedInContext,
  scope: SeriesScope,
  { playerId, bar, ...removal }: Removal,
): Promise<SessionWithRoster> {
  return manageSession(
    context,
    { ...scope, isAboutPeople: true },
    async (transaction, sessions) => {
      const reason = parseReason(removal.reason);
      const problem = whyNotLeave(sessions[0], playerId);
      if (problem) throw new Refusal({ ...problem, field: 'playerId' });

      await setAdmission(transaction, sessions, playerId, bar ? 'BARRED' : null, {
        keepsBars: true,
      });
      await recordRemoval(transaction, sessions, playerId);
      await withdrawOffers(
        transaction,
        sessions.filter(({ nextGameMasterId }) => nextGameMasterId === playerId),
      );
      if (scope.andFollowing)
        await removeFromCampaignOf(context, transaction, sessions[0], playerId, bar);
      await removeFromRoster(context, transaction, sessions, { playerId, how: 'REMOVED', reason });
    },
  );
}
