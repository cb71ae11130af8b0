import { z } from 'zod';
import { MAX_LENGTH } from '../../../../../rules/limits';
import type { SignedInContext } from '../../../platform/context';
import { Refusal } from '../../../platform/refusal';
import { orNull, paragraphs, parseInput } from '../../../platform/validation';
import { whyNotLeave } from '../game-session.policy';
import { withdrawOffers } from '../handover/handover';
import { setAdmission } from '../invitations/guests';
import { recordRemoval } from '../invitations/removals';
import { manageSession } from '../manage-session';
import type { SeatedSession } from '../seated-session';
import type { Reach } from '../series/following';
import { vacate } from './seats';

const reasonSchema = z.object({ reason: orNull(paragraphs(MAX_LENGTH.removalReason)).optional() });

export interface Removal {
  playerId: string;
  reason?: string | null;
  bar: boolean;
}

/** Also takes back whatever else would let them go on seeing a private session. */
export function removePlayer(
  context: SignedInContext,
  reach: Reach,
  removal: Removal,
): Promise<SeatedSession> {
  return manageSession(context, reach, async (transaction, sessions) => {
    const { reason } = parseInput(reasonSchema, removal);
    const { playerId, bar } = removal;
    const problem = whyNotLeave(sessions[0], playerId);
    if (problem) throw new Refusal({ ...problem, field: 'playerId' });

    await setAdmission(transaction, sessions, playerId, bar ? 'BARRED' : null, { keepsBars: true });
    await recordRemoval(transaction, sessions, playerId);
    await withdrawOffers(
      transaction,
      sessions.filter(({ nextGameMasterId }) => nextGameMasterId === playerId),
    );
    await vacate(context, transaction, sessions, { playerId, how: 'REMOVED', reason });
  });
}
