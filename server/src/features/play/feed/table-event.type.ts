import { ID, ObjectType } from 'type-graphql';
import { OptionalField } from '../../../platform/graphql/optional-field';
import type { SessionWithRoster } from '../../game-sessions/records/session-with-roster';
import { FeedEntry, type FeedRow } from '../../messages/feed-entry.type';
import { Roll } from '../rolls/roll.type';
import { Table } from '../scene/table.type';
import { TurnEntry } from '../scene/turn-entry.type';

@ObjectType({ description: 'A change at a table.' })
export class TableEvent {
  /** This is set in the first event, and after events may have been missed. */
  snapshotOf?: SessionWithRoster;

  @OptionalField(() => Table, 'How things now stand. Null if only the feed has changed.')
  table?: Table;

  @OptionalField(
    () => [TurnEntry],
    'With `compact`, these come in place of `table` if only they have changed.',
  )
  changedTurns?: TurnEntry[];

  @OptionalField(() => FeedEntry, 'An entry that is new, or has changed. It may be known already.')
  entry?: FeedRow;

  @OptionalField(() => ID, 'The id of a message that was deleted from the feed.')
  deletedEntryId?: string;

  @OptionalField(
    () => Roll,
    'The entry again, if it is a roll. It may have been in latestRolls too.',
  )
  roll?: Roll;
}
