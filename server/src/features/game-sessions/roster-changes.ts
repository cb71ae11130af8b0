import { Topic } from '../../platform/events/broadcasts';

export type RosterEventKind = 'SNAPSHOT' | 'JOINED' | 'LEFT' | 'REMOVED' | 'UPDATED' | 'DELETED';

export interface RosterChange {
  gameSessionId: string;
  kind: RosterEventKind;
  playerId?: string | null;
}

export const rosterChanges = new Topic<RosterChange>('rosterChanged');
