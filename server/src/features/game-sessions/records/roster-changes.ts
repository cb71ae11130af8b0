import type { EntityManager } from 'typeorm';
import { Topic } from '../../../platform/events/broadcasts';

export type RosterEventKind = 'SNAPSHOT' | 'JOINED' | 'LEFT' | 'REMOVED' | 'UPDATED' | 'DELETED';

export interface RosterChange {
  gameSessionId: string;
  kind: RosterEventKind;
  playerId?: string | null;
}

export const rosterChanges = new Topic<RosterChange>('rosterChanged');

/**
 * Tells subscribers of any change other than a seat being taken or freed. The event names no
 * player, because requests for a seat are private.
 */
export function publishSessionUpdates(
  transaction: EntityManager,
  sessions: { id: string }[],
): Promise<void> {
  return rosterChanges.publishAll(
    transaction,
    sessions.map(({ id }) => ({ gameSessionId: id, kind: 'UPDATED' })),
  );
}
