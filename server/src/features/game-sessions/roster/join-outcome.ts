import type { SessionWithRoster } from '../records/session-with-roster';
import type { JoinPayload } from './roster.type';

/** Says whether a player who has joined is seated, on the waitlist or awaiting approval. */
export function joinOutcomeOf(session: SessionWithRoster, userId: string): JoinPayload['outcome'] {
  const entry = session.waiting.find(({ playerId }) => playerId === userId);
  if (!entry) return 'SEATED';
  return entry.isApproved ? 'WAITLISTED' : 'AWAITING_APPROVAL';
}
