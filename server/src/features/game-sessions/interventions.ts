import type { EntityManager } from 'typeorm';
import { reportAdminChanges } from '../../platform/changes/record-change';
import type { SignedInContext } from '../../platform/context';
import type { SeatedSession } from './seated-session';

interface Intervention {
  session: SeatedSession;
  before: object;
  after: object | null;
}

/** What the audit log keeps of a session. */
export function describeSession(session: SeatedSession): object {
  return {
    title: session.title,
    description: session.description,
    scheduledAt: session.scheduledAt.toISOString(),
    timeZone: session.timeZone,
    maxPlayers: session.maxPlayers,
    isPublic: session.isPublic,
    location: session.location,
    gameType: session.gameType,
    diceSystem: session.diceSystem,
    status: session.status,
    seats: session.seats.map((seat) => seat.characterName),
  };
}

/** Whoever changes a session that they do not run has used an admin's powers. */
export function reportInterventions(
  context: SignedInContext,
  transaction: EntityManager,
  interventions: Intervention[],
): Promise<void> {
  return reportAdminChanges(
    context,
    transaction,
    interventions
      .filter(({ session }) => context.actsAsAdmin || session.gameMasterId !== context.viewer.id)
      .map(({ session, before, after }) => ({
        kind: 'GAME_SESSION',
        recordId: session.id,
        recordName: session.title,
        before,
        after,
      })),
  );
}
