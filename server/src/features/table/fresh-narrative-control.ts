import type { EntityManager } from 'typeorm';
import type { Services } from '../../platform/context';
import type { DomainEvents } from '../../platform/events/domain-events';
import { JobKind } from '../../platform/jobs/job-queue';
import { FIRST_RELEASE_QUEUE } from '../../platform/jobs/queues';
import { writeChange } from '../characters/sheet/write-change';
import { lockSeatedCharacters } from '../game-sessions/roster/lock-seated-characters';

interface Start {
  gameSessionId: string;
  gameMasterId: string | null;
}

/** Runs in the transaction that starts play, so that no point is spent and then given back. */
export async function giveFreshNarrativeControl(
  domainEvents: DomainEvents,
  transaction: EntityManager,
  { gameSessionId, gameMasterId }: Start,
): Promise<void> {
  for (const character of await lockSeatedCharacters(transaction, gameSessionId)) {
    const actor = { domainEvents, viewer: { id: gameMasterId ?? character.ownerId } };
    await writeChange(actor, transaction, character, { type: 'startSession' });
  }
}

/** Nothing enqueues this now, but a database or a backup of release 0.1.0 may hold one. */
export const freshNarrativeControl = new JobKind<Start>(
  'freshNarrativeControl',
  FIRST_RELEASE_QUEUE,
);

export function runStoredFreshNarrativeControl(
  { db, domainEvents }: Services,
  start: Start,
): Promise<void> {
  return db.transaction((transaction) =>
    giveFreshNarrativeControl(domainEvents, transaction, start),
  );
}
