import { nextStatuses } from '../../../../../rules/game-sessions';
import type { SignedInContext } from '../../../platform/context';
import { invalid } from '../../../platform/refusal';
import { Throttle } from '../../../platform/throttle/throttle';
import { assertVersion, overlay, parseInput } from '../../../platform/validation';
import { manageSession } from '../access/manage-session';
import type { SeriesScope } from '../records/following-sessions';
import type { SessionWithRoster } from '../records/session-with-roster';
import { editSessions, type Edit } from './edit-sessions';
import type { UpdateGameSessionInput } from './game-session.inputs';
import { rescheduleLaterSession } from './move-series';
import { changesSchema, editOf, editOfLater, groupedByChanges } from './plan-update';
import { assertLevelRange } from './session-details';

/** Each edit adds to the event log, which this keeps bounded. */
const editsByUser = new Throttle('edit-session', { attempts: 1000, minutes: 60 });

export async function updateGameSession(
  context: SignedInContext,
  scope: SeriesScope,
  input: UpdateGameSessionInput,
  expectedVersion?: number | null,
): Promise<SessionWithRoster> {
  await editsByUser.consume(context.db, context.viewer.id);
  // Starting play resets the party's Narrative Control, so their characters must be locked.
  const target = { ...scope, field: 'id', withParty: input.status === 'ACTIVE' };
  return manageSession(context, target, (transaction, sessions) => {
    const [session, ...following] = sessions;
    assertVersion(session.version, expectedVersion, 'sessionChanged');

    const edit = editOf(session, parseInput(changesSchema, input));
    const firstEdit = scope.andFollowing
      ? { ...edit, placeInSeries: rescheduleLaterSession(session, session, edit).placeInSeries }
      : edit;
    const edits = [
      { target: session, edit: firstEdit },
      ...following.map((later) => ({ target: later, edit: editOfLater(later, session, edit) })),
    ];
    for (const each of edits) assertAllowed(each.target, each.edit);
    return editSessions(context, transaction, groupedByChanges(edits));
  });
}

function assertAllowed(session: SessionWithRoster, edit: Edit): void {
  const { maxPlayers, status } = edit;
  assertLevelRange(overlay(session, edit));
  if (maxPlayers !== undefined && maxPlayers < session.seatsTaken) {
    throw invalid('maxPlayers', 'fewerSeatsThanTaken', { taken: session.seatsTaken });
  }
  if (status && status !== session.status && !nextStatuses(session.status).includes(status)) {
    throw invalid('status', 'statusNotAllowed');
  }
}
