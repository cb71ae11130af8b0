import { SESSION_DEFAULTS } from '../../../../rules/game-sessions';
import type { SignedInContext } from '../../platform/context';
import { parseInput } from '../../platform/validation';
import { confirmDisplayName } from '../accounts/update-profile';
import { GameSessionEntity } from './game-session.entity';
import type { CreateGameSessionInput } from './game-session.inputs';
import type { SeatedSession } from './seated-session';
import { sessionDetails, startOf } from './session-details';

export async function createGameSession(
  { db, viewer }: SignedInContext,
  input: CreateGameSessionInput,
): Promise<SeatedSession> {
  // There is nothing to clear yet, so a null means the same as leaving the field out.
  const given = Object.entries(input).filter(([, value]) => value !== null && value !== undefined);
  const details = parseInput(sessionDetails, { ...SESSION_DEFAULTS, ...Object.fromEntries(given) });
  const scheduledAt = startOf(details, details.timeZone);

  return db.transaction(async (transaction) => {
    await confirmDisplayName(transaction, viewer.id);
    const session = await transaction.save(
      transaction.create(GameSessionEntity, { ...details, scheduledAt, gameMasterId: viewer.id }),
    );
    return Object.assign(session, { seats: [] });
  });
}
