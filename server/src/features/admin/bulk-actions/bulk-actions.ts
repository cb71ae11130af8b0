import type { EntityManager } from 'typeorm';
import type { Subject } from '../../../../../rules/bulk-queries';
import { sumOverBatches } from '../../../platform/batches';
import type { SignedInContext } from '../../../platform/context';
import { Refusal } from '../../../platform/refusal';
import { parseInput } from '../../../platform/validation';
import { lockSessions } from '../../game-sessions/lock-game-session';
import type { SeatedSession } from '../../game-sessions/seated-session';
import { filterSchema } from '../queries/conditions';
import { matchingIds } from '../queries/run-query';
import { changeStanding, type StandingChange } from '../users/change-standing';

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
  sessions: SeatedSession[],
) => Promise<number>;

async function actOnMatches(
  { db }: SignedInContext,
  subject: Subject,
  { filter, expectedCount }: Selection,
  act: (transaction: EntityManager, ids: string[]) => Promise<number>,
): Promise<BulkOutcome> {
  const conditions = parseInput(filterSchema(subject), filter);
  return db.transaction(async (transaction) => {
    const ids = await matchingIds(transaction, subject, conditions);
    if (ids.length !== expectedCount) {
      const params = { matches: ids.length };
      throw new Refusal({
        code: 'CONFLICT',
        field: 'expectedCount',
        messageKey: 'matchesChanged',
        params,
      });
    }
    return { matchedCount: ids.length, changedCount: await act(transaction, ids) };
  });
}

export function actOnUsers(
  context: SignedInContext,
  selection: Selection,
  change: StandingChange,
): Promise<BulkOutcome> {
  return actOnMatches(context, 'users', selection, (transaction, ids) =>
    changeStanding(context, transaction, ids, change),
  );
}

export function actOnSessions(
  context: SignedInContext,
  selection: Selection,
  action: SessionsAction,
): Promise<BulkOutcome> {
  return actOnMatches(context, 'gameSessions', selection, (transaction, ids) =>
    sumOverBatches(ids, async (batch) =>
      action(context, transaction, await lockSessions(transaction, batch)),
    ),
  );
}
