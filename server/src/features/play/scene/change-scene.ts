import type { SignedInContext } from '../../../platform/context';
import type { TableState } from '../../tables/table-state';
import { atTable, type LockedTable, type TableRequest } from '../at-table';

export type SceneChange = Partial<TableState>;

/** Saves what `change` returns. It is for the game master unless the request says otherwise. */
export function changeScene(
  context: SignedInContext,
  request: Pick<TableRequest, 'id'> & Partial<TableRequest>,
  change: (table: LockedTable) => SceneChange | Promise<SceneChange>,
): Promise<void> {
  return atTable(context, { capability: 'runGame', ...request }, async (table) => {
    table.state = { ...table.state, ...(await change(table)) };
  });
}

/** Any member can pause. Only the game master can resume, so no player can override a pause. */
export function setPaused(context: SignedInContext, id: string, isPaused: boolean): Promise<void> {
  return changeScene(context, { id, capability: isPaused ? 'play' : 'runGame' }, () => ({
    isPaused,
  }));
}
