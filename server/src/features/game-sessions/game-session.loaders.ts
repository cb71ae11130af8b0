import { FINISHED_STATUSES } from '../../../../rules/game-sessions';
import { listLoader, rowLoader } from '../../platform/loaders';
import { readSeatedSessions } from './seated-session';

export const loadSeatedSession = rowLoader(readSeatedSessions);

/** For a character, who runs the unfinished sessions in which it sits. */
export const loadCurrentGameMasters = listLoader(
  (manager, characterIds) =>
    manager.query<{ characterId: string; gameMasterId: string | null }[]>(
      `SELECT seats.character_id AS "characterId", game.game_master_id AS "gameMasterId"
       FROM seats JOIN game_sessions game ON game.id = seats.game_session_id
       WHERE seats.character_id = ANY($1) AND game.status <> ALL($2)`,
      [characterIds, FINISHED_STATUSES],
    ),
  (row) => row.characterId,
);
