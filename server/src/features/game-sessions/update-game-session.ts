import { isDeepStrictEqual } from 'node:util';
import { Any, type EntityManager } from 'typeorm';
import { z } from 'zod';
import { GAME_SESSION_STATUSES, nextStatuses } from '../../../../rules/game-sessions';
import { toLocalStart } from '../../../../rules/schedule';
import type { SignedInContext } from '../../platform/context';
import { invalid } from '../../platform/refusal';
import { assertVersion, parseInput } from '../../platform/validation';
import { GameSessionEntity } from './game-session.entity';
import type { UpdateGameSessionInput } from './game-session.inputs';
import { describeSession, reportInterventions } from './interventions';
import { lockEditableSession } from './lock-game-session';
import { rosterChanges } from './roster-changes';
import type { SeatedSession } from './seated-session';
import { sessionDetails, startOf } from './session-details';

const changesSchema = sessionDetails.extend({ status: z.enum(GAME_SESSION_STATUSES) }).partial();
type Changes = z.output<typeof changesSchema>;

export function updateGameSession(
  context: SignedInContext,
  id: string,
  input: UpdateGameSessionInput,
  expectedVersion?: number | null,
): Promise<SeatedSession> {
  return context.db.transaction(async (transaction) => {
    const session = await lockEditableSession(transaction, context.viewer, { id, field: 'id' });
    assertVersion(session.version, expectedVersion, 'sessionChanged');

    const changes = parseInput(changesSchema, input);
    assertAllowed(session, changes);

    const { localStart: _localStart, ...columns } = changes;
    const edit = { ...columns, scheduledAt: newStart(session, changes) };
    await editSessions(context, transaction, [session], edit);
    return session;
  });
}

/** Cancels those of these locked sessions that can be, and gives how many that was. */
export function cancelSessions(
  context: SignedInContext,
  transaction: EntityManager,
  sessions: SeatedSession[],
): Promise<number> {
  const cancellable = sessions.filter(({ status }) => nextStatuses(status).includes('CANCELLED'));
  return editSessions(context, transaction, cancellable, { status: 'CANCELLED' });
}

/** Writes an edit to the rows and to these objects, and gives how many it changed. */
async function editSessions(
  context: SignedInContext,
  transaction: EntityManager,
  sessions: SeatedSession[],
  edit: Partial<GameSessionEntity>,
): Promise<number> {
  // Raising the version for nothing would give another open form a false conflict.
  const changing = sessions.filter((session) => changesAnything(session, edit));
  if (changing.length === 0) return 0;

  const ids = changing.map(({ id }) => id);
  const update = { ...edit, updatedAt: new Date() };
  await transaction.update(
    GameSessionEntity,
    { id: Any(ids) },
    { ...update, version: () => 'version + 1' },
  );
  await rosterChanges.publishAll(
    transaction,
    ids.map((gameSessionId) => ({ gameSessionId, kind: 'UPDATED' })),
  );

  const interventions = changing.map((session) => {
    const before = describeSession(session);
    transaction.merge(GameSessionEntity, session, { ...update, version: session.version + 1 });
    return { session, before, after: describeSession(session) };
  });
  await reportInterventions(context, transaction, interventions);
  return changing.length;
}

function changesAnything(session: GameSessionEntity, edit: Partial<GameSessionEntity>): boolean {
  return Object.entries(edit).some(
    ([column, value]) =>
      value !== undefined && !isDeepStrictEqual(value, session[column as keyof GameSessionEntity]),
  );
}

function assertAllowed(session: SeatedSession, { maxPlayers, status }: Changes): void {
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
