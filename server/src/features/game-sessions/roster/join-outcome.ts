import type { SeatedSession } from '../seated-session';
import type { JoinPayload } from './roster.type';

/** Where joining has left a player. */
export function joinOutcomeOf(session: SeatedSession, userId: string): JoinPayload['outcome'] {
  const entry = session.waiting.find(({ playerId }) => playerId === userId);
  if (!entry) return 'SEATED';
  return entry.isApproved ? 'WAITLISTED' : 'AWAITING_APPROVAL';
}
