import type { Tables } from '../characters/character.policy';
import { loadCurrentGameMasters, readCurrentGameMasters } from './records/game-session.loaders';

export const tables: Tables = {
  async viewerRunsTableWith(context, characterId) {
    const rows = await loadCurrentGameMasters(context, characterId);
    return rows.some((row) => row.gameMasterId === context.viewer.id);
  },
  async runsTableWith(transaction, userId, characterId) {
    const rows = await readCurrentGameMasters(transaction, [characterId]);
    return rows.some((row) => row.gameMasterId === userId);
  },
};
