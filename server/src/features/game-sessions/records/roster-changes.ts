import type { EntityManager } from 'typeorm';
import { Topic } from '../../../platform/events/broadcasts';

export type RosterEventKind = 'SNAPSHOT' | 'JOINED' | 'LEFT' | 'REMOVED' | 'UPDATED' | 'DELETED';

export interface RosterChange {
  gameSessionId: string;
  kind: RosterEventKind;
  playerId?: string | null;
}

export const rosterChanges = new Topic<RosterChange>('rosterChanged');

/** For any change that is not a seat being taken or freed. It names nobody, since requests are private. */
export function publishUpdates(
  transaction: EntityManager,
  sessions: { id: string }[],
): Promise<void> {
  return rosterChanges.publishAll(
    transaction,
    sessions.map(({ id }) => ({ gameSessionId: id, kind: 'UPDATED' })),
  );
}
