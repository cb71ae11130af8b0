import { Topic } from '../../platform/events/broadcasts';

export interface TableChange {
  gameSessionId: string;
  /** Set if the change is a new roll. */
  rollId?: string;
}

export const tableChanges = new Topic<TableChange>('tableChanged');
