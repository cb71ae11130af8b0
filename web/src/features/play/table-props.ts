import { isFinished } from '../../../../rules/game-sessions';
import type { TableTurnFragment, TableViewFragment } from './table.generated';

export interface TableProps {
  table: TableViewFragment;
}

export function isPlaying({ gameSession }: TableViewFragment): boolean {
  return !isFinished(gameSession.status);
}

export function viewerCanRunGame(table: TableViewFragment): boolean {
  return table.gameSession.viewerIsGameMaster && isPlaying(table);
}

/** Returns the place of the viewer's character, if they have one. */
export function ownTurnOf({ turnOrder }: TableViewFragment): TableTurnFragment | undefined {
  return turnOrder.find(({ isFoe, actionsVersion }) => !isFoe && actionsVersion !== null);
}
