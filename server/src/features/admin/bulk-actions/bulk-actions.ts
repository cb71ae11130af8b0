import type { EntityManager } from 'typeorm';
import type { Subject } from '../../../../../rules/bulk-queries';
import { sumOverBatches } from '../../../platform/batches';
import type { SignedInContext } from '../../../platform/context';
import { Refusal } from '../../../platform/refusal';
import { parseInput } from '../../../platform/validation';
import { lockSessions } from '../../game-sessions/access/lock-game-session';
import type { SessionWithRoster } from '../../game-sessions/records/session-with-roster';
import { filterSchema } from '../queries/conditions';
import { countMatches, matchingIds } from '../queries/run-query';
import { changeRoleOrSuspension, type AccountChange } from '../users/change-role-or-suspension';

export interface Selection {
  filter: object;
  expectedCount: number;
}

export interface BulkOutcome {
  matchedCount: number;
  changedCount: number;
}

type SessionsAction = (
  context: SignedInContext,
  transaction: EntityManager,
  sessions: SessionWithRoster[],
) => Promise<number>;

function matchesChanged(matches: number): Refusal {
  return new Refusal({
    code: 'CONFLICT',
    field: 'expectedCount',
    messageKey: 'matchesChanged',
    params: { matches },
  });
}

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
  const conditions = parseInput(filterSchema(subject), filter);
  return db.transaction(async (transaction) => {
    const ids = await matchingIds(transaction, subject, conditions);
    if (ids.length !== expectedCount) throw matchesChanged(ids.length);

    // A row can stop matching between being listed and being locked.
    async function checkLocked(batch: string[]): Promise<void> {
      const inBatch = [...conditions, { sql: 'record.id = ANY(?)', value: batch }];
      const stillMatching = await countMatches(transaction, { subject, conditions: inBatch });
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
