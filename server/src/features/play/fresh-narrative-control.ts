import type { EntityManager } from 'typeorm';
import type { Services } from '../../platform/context';
import type { EventServices } from '../../platform/events/domain-events';
import { JobKind } from '../../platform/jobs/job-queue';
import { FIRST_RELEASE_QUEUE } from '../../platform/jobs/queues';
import { writeChange } from '../characters/sheet/write-change';
import { lockSeatedCharacters } from '../game-sessions/access/lock-game-session';
import type { PlayStart } from '../game-sessions/editing/edit-sessions';

/**
 * Resets the party's Narrative Control. This runs in the transaction that starts play, so that a
 * point spent just after the start is not given back.
 */
export async function giveFreshNarrativeControl(
  transaction: EntityManager,
  { gameSessionId, gameMasterId }: PlayStart,
  services: EventServices,
): Promise<void> {
  for (const character of await lockSeatedCharacters(transaction, gameSessionId)) {
    const actor = { ...services, viewer: { id: gameMasterId ?? character.ownerId } };
    await writeChange(actor, transaction, character, { type: 'startSession' });
  }
}

/** Nothing enqueues this now, but a database or a backup of release 0.1.0 may hold one. */
export const freshNarrativeControl = new JobKind<PlayStart>(
  'freshNarrativeControl',
  FIRST_RELEASE_QUEUE,
);

export function runStoredFreshNarrativeControl(
  services: Services,
  start: PlayStart,
): Promise<void> {
  return services.db.transaction((transaction) =>
    giveFreshNarrativeControl(transaction, start, services),
  );
}
