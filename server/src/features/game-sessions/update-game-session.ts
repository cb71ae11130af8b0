import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { GAME_SESSION_STATUSES, nextStatuses } from '../../../../rules/game-sessions';
import { toLocalStart } from '../../../../rules/schedule';
import type { SignedInContext } from '../../platform/context';
import { invalid, Refusal } from '../../platform/refusal';
import { parseInput } from '../../platform/validation';
import { GameSessionEntity } from './game-session.entity';
import type { UpdateGameSessionInput } from './game-session.inputs';
import { lockEditableSession } from './lock-game-session';
import { rosterChanges } from './roster-changes';
import type { SeatedSession } from './seated-session';
import { sessionDetails, startOf } from './session-details';

const changesSchema = sessionDetails.extend({ status: z.enum(GAME_SESSION_STATUSES) }).partial();
type Changes = z.output<typeof changesSchema>;

export function updateGameSession(
  { db, viewer }: SignedInContext,
  id: string,
  input: UpdateGameSessionInput,
  expectedVersion?: number | null,
): Promise<SeatedSession> {
  return db.transaction(async (transaction) => {
    const session = await lockEditableSession(transaction, viewer, { id, field: 'id' });
    if ((expectedVersion ?? session.version) !== session.version) {
      throw new Refusal({
        code: 'CONFLICT',
        field: 'expectedVersion',
        messageKey: 'sessionChanged',
      });
    }

    const changes = parseInput(changesSchema, input);
    assertAllowed(session, changes);

    const { localStart: _localStart, ...columns } = changes;
    const edit = { ...columns, scheduledAt: newStart(session, changes) };
    // Raising the version for nothing would give another open form a false conflict.
    if (!changesAnything(session, edit)) return session;

    const update = { ...edit, version: session.version + 1, updatedAt: new Date() };
    await transaction.update(GameSessionEntity, id, update);
    await rosterChanges.publish(transaction, { gameSessionId: id, kind: 'UPDATED' });
    transaction.merge(GameSessionEntity, session, update);
    return session;
  });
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
