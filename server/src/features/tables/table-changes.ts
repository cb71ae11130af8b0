import { Topic } from '../../platform/events/broadcasts';

export interface TableChange {
  gameSessionId: string;
  /** Set if the change is a new roll. */
  rollId?: string;
  /** Set if the change is another entry in the feed, which is new or has changed. */
  entryId?: string;
}

export const tableChanges = new Topic<TableChange>('tableChanged');
