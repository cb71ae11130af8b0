import type { EntityManager } from 'typeorm';
import type { Subject } from '../../../../../rules/bulk-queries';
import { sumOverBatches } from '../../../platform/batches';
import type { SignedInContext } from '../../../platform/context';
import { paced } from '../../../platform/pacing';
import { matchesChanged, Refusal } from '../../../platform/refusal';
import { deleteLockedCampaign, endLockedCampaign } from '../../campaigns/end-campaign';
import { auditCampaignIfAdmin } from '../../campaigns/manage-campaign';
import { lockCampaigns } from '../../game-sessions/access/campaign-access';
import { lockSessions } from '../../game-sessions/access/lock-game-session';
import { cancelSessions } from '../../game-sessions/editing/edit-sessions';
import type { SessionWithRoster } from '../../game-sessions/records/session-with-roster';
import { parseReason } from '../../notifications/reason';
import { amongIds, parseFilter } from '../queries/conditions';
import { countMatches, matchingIds } from '../queries/select-matches';
import { changeRoleOrSuspension, type AccountChange } from '../users/change-role-or-suspension';

export interface Selection {
  filter: object;
  expectedCount: number;
}

export interface BulkOutcome {
  matchedCount: number;
  changedCount: number;
  messageId?: string;
}

type SessionsAction = (
  context: SignedInContext,
  transaction: EntityManager,
  sessions: SessionWithRoster[],
) => Promise<number>;

async function actOnMatches(
  { db }: SignedInContext,
  subject: Subject,
  { filter, expectedCount }: Selection,
  act: (
    transaction: EntityManager,
    ids: string[],
    checkLocked: (batch: string[]) => Promise<void>,
  ) => Promise<number>,
): Promise<BulkOutcome> {
  const matches = parseFilter(subject, filter);
  return db.transaction(async (transaction) => {
    const ids = await matchingIds(transaction, matches);
    if (ids.length !== expectedCount) throw matchesChanged(ids.length);

    // A row can stop matching between being listed and being locked.
    async function checkLocked(batch: string[]): Promise<void> {
      const stillMatching = await countMatches(transaction, amongIds(matches, batch));
      const noLongerMatching = batch.length - stillMatching;
      if (noLongerMatching > 0) throw matchesChanged(ids.length - noLongerMatching);
    }
    return { matchedCount: ids.length, changedCount: await act(transaction, ids, checkLocked) };
  });
}

export function actOnUsers(
  context: SignedInContext,
  selection: Selection,
  change: AccountChange,
): Promise<BulkOutcome> {
  return actOnMatches(context, 'users', selection, async (transaction, ids, checkLocked) => {
    const changed = await changeRoleOrSuspension(context, transaction, ids, change, checkLocked);
    // An admin can overlook their own account among many matches. This check comes second, because
    // the LAST_ADMIN refusal from `changeRoleOrSuspension` is the more useful one.
    if ('role' in change && change.role !== 'ADMIN' && ids.includes(context.viewer.id)) {
      throw new Refusal({ code: 'FORBIDDEN', messageKey: 'ownRoleInBulk' });
    }
    return changed;
  });
}

export function actOnSessions(
  context: SignedInContext,
  selection: Selection,
  action: SessionsAction,
): Promise<BulkOutcome> {
  return actOnMatches(context, 'gameSessions', selection, (transaction, ids, checkLocked) =>
    sumOverBatches(ids, async (batch) => {
      const sessions = await lockSessions(transaction, batch);
      await checkLocked(batch);
      return action({ ...context, actsAsAdmin: true }, transaction, sessions);
    }),
  );
}

export async function cancelMatches(
  context: SignedInContext,
  selection: Selection,
  typedReason: string | null | undefined,
): Promise<BulkOutcome> {
  const reason = parseReason(typedReason);
  return actOnSessions(context, selection, (asAdmin, transaction, sessions) =>
    cancelSessions(asAdmin, transaction, sessions, reason),
  );
}

export function actOnCampaigns(
  context: SignedInContext,
  selection: Selection,
  action: 'END' | 'DELETE',
): Promise<BulkOutcome> {
  const asAdmin = { ...context, actsAsAdmin: true };
  return actOnMatches(context, 'campaigns', selection, (transaction, ids, checkLocked) =>
    sumOverBatches(ids, async (batch) => {
      const locked = await lockCampaigns(transaction, batch);
      await checkLocked(batch);
      const campaigns = locked.filter(({ isEnded }) => action === 'DELETE' || !isEnded);
      for await (const campaign of paced(campaigns)) {
        await auditCampaignIfAdmin(asAdmin, transaction, { campaign, capability: 'own' }, () =>
          action === 'END'
            ? endLockedCampaign(asAdmin, transaction, campaign)
            : deleteLockedCampaign(transaction, campaign),
        );
      }
      return campaigns.length;
    }),
  );
}
