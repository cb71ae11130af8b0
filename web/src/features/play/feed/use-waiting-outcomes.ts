import { distinctById } from '../../../lib/live/distinct-by-id';
import { viewerCanRunGame } from '../table-props';
import {
  useEarlierEntriesQuery,
  type TableOutcomeFragment,
  type TableViewFragment,
} from '../table.generated';

/** Lists the outcomes in the loaded feed that wait for the viewer to apply them, the oldest first. */
export function useWaitingOutcomes(table: TableViewFragment): TableOutcomeFragment[] {
  const variables = { id: table.gameSession.id };
  const { data } = useEarlierEntriesQuery({ variables, fetchPolicy: 'cache-only' });
  const entries = viewerCanRunGame(table) ? (data?.table?.feed.nodes ?? []) : [];
  return distinctById(entries)
    .flatMap((entry) => (entry.__typename === 'Outcome' && entry.status === 'WAITING' ? entry : []))
    .reverse();
}
