import { z } from 'zod';
import { GAME_SESSION_STATUSES, nextStatuses } from '../../../../rules/game-sessions';
import { toLocalStart } from '../../../../rules/schedule';
import type { SignedInContext } from '../../platform/context';
import { invalid } from '../../platform/refusal';
import { assertVersion, overlay, parseInput } from '../../platform/validation';
import { editSessions, type Edit } from './edit-sessions';
import type { UpdateGameSessionInput } from './game-session.inputs';
import { manageSession } from './manage-session';
import type { SeatedSession } from './seated-session';
import type { Reach } from './series/following';
import { movedWith } from './series/move-series';
import { assertLevelRange, sessionDetails, startOf } from './session-details';

const changesSchema = sessionDetails.extend({ status: z.enum(GAME_SESSION_STATUSES) }).partial();
type Changes = z.output<typeof changesSchema>;

export function updateGameSession(
  context: SignedInContext,
  reach: Reach,
  input: UpdateGameSessionInput,
  expectedVersion?: number | null,
): Promise<SeatedSession> {
  // Starting play resets the party's Narrative Control.
  const target = { ...reach, field: 'id', changesCharacters: input.status === 'ACTIVE' };
  return manageSession(context, target, (transaction, sessions) => {
    const [session, ...following] = sessions;
    assertVersion(session.version, expectedVersion, 'sessionChanged');

    const changes = parseInput(changesSchema, input);
    const { localStart: _localStart, ...columns } = changes;
    const edit: Edit = { ...columns, scheduledAt: newStart(session, changes) };
    const own = reach.andFollowing
      ? { ...edit, placeInSeries: movedWith(session, session, edit).placeInSeries }
      : edit;
    const edits = [
      { sessions: [session], edit: own },
      ...following.map((later) => ({ sessions: [later], edit: editOfLater(later, session, edit) })),
    ];
    for (const each of edits) for (const target of each.sessions) assertAllowed(target, each.edit);
    return editSessions(context, transaction, edits);
  });
}

function editOfLater(later: SeatedSession, session: SeatedSession, edit: Edit): Edit {
  // Playing one session does not play those after it.
  const isPlayed = edit.status === 'ACTIVE' || edit.status === 'COMPLETED';
  const status = !isPlayed && nextStatuses(later.status).find((next) => next === edit.status);
  return { ...edit, ...movedWith(later, session, edit), status: status || undefined };
}

function assertAllowed(session: SeatedSession, edit: Edit): void {
  const { maxPlayers, status } = edit;
  assertLevelRange(overlay(session, edit) as SeatedSession);
  if (maxPlayers !== undefined && maxPlayers < session.seatsTaken) {
    throw invalid('maxPlayers', 'fewerSeatsThanTaken', { taken: session.seatsTaken });
  }
  if (status && status !== session.status && !nextStatuses(session.status).includes(status)) {
    throw invalid('status', 'statusNotAllowed');
  }
}

function newStart(session: SeatedSession, changes: Changes): Date {
  const { scheduledAt, localStart, timeZone = session.timeZone } = changes;
  // A form sends back the time that it showed. Resolving that again could lose the seconds, or
  // move a session in the second of a doubled hour to the first.
  const isAsShown =
    timeZone === session.timeZone && localStart === toLocalStart(session.scheduledAt, timeZone);
  const isOmitted = scheduledAt === undefined && localStart === undefined;
  if (isOmitted || (isAsShown && !scheduledAt)) return session.scheduledAt;
  return startOf(changes, timeZone);
}
