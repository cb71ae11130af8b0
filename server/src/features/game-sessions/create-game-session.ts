import { SESSION_DEFAULTS } from '../../../../rules/game-sessions';
import type { SignedInContext } from '../../platform/context';
import { Throttle } from '../../platform/throttle/throttle';
import { parseInput } from '../../platform/validation';
import { confirmDisplayName } from '../accounts/profile/update-profile';
import { GameSessionEntity } from './game-session.entity';
import type { CreateGameSessionInput } from './game-session.inputs';
import type { SeatedSession } from './seated-session';
import { sessionDetails, startOf } from './session-details';

const sessionsByHost = new Throttle('create-session', { attempts: 500, minutes: 60 });

export async function createGameSession(
  { db, viewer }: SignedInContext,
  input: CreateGameSessionInput,
): Promise<SeatedSession> {
  // There is nothing to clear yet, so a null means the same as leaving the field out.
  const given = Object.entries(input).filter(([, value]) => value !== null && value !== undefined);
  const details = parseInput(sessionDetails, { ...SESSION_DEFAULTS, ...Object.fromEntries(given) });
  const scheduledAt = startOf(details, details.timeZone);
  await sessionsByHost.consume(db, viewer.id);

  return db.transaction(async (transaction) => {
    await confirmDisplayName(transaction, viewer.id);
    const session = await transaction.save(
      transaction.create(GameSessionEntity, { ...details, scheduledAt, gameMasterId: viewer.id }),
    );
    return Object.assign(session, { seats: [] });
  });
}
