import { isFinished } from '../../../../rules/game-sessions';
import type { TableViewFragment } from './table.generated';

export interface TableProps {
  table: TableViewFragment;
}

export function viewerCanRunGame({ gameSession }: TableViewFragment): boolean {
  return gameSession.viewerIsGameMaster && !isFinished(gameSession.status);
}
