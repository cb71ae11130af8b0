import type { EntityManager } from 'typeorm';
import { FINISHED_STATUSES } from '../../../../../rules/game-sessions';
import { listLoader, rowLoader } from '../../../platform/loaders';
import { readSeriesOutlines, readSessions } from './session-with-roster';

export const loadSession = rowLoader(readSessions);

export const loadSeries = listLoader(readSeriesOutlines, (session) => session.seriesId ?? '');

/** With every text, so only for one series at a time. */
export const loadWholeSeries = listLoader(
  (manager, seriesIds) => readSessions(manager, seriesIds, 'seriesId'),
  (session) => session.seriesId ?? '',
);

interface CurrentSeat {
  characterId: string;
  gameSessionId: string;
  gameMasterId: string | null;
}

/** The unfinished sessions in which these characters sit, and who runs each. */
export function readCurrentGameMasters(
  manager: EntityManager,
  characterIds: string[],
): Promise<CurrentSeat[]> {
  return manager.query(
    `SELECT seats.character_id AS "characterId", game.id AS "gameSessionId", game.game_master_id AS "gameMasterId"
     FROM seats JOIN game_sessions game ON game.id = seats.game_session_id
     WHERE seats.character_id = ANY($1) AND game.status <> ALL($2)`,
    [characterIds, FINISHED_STATUSES],
  );
}

export const loadCurrentGameMasters = listLoader(readCurrentGameMasters, (row) => row.characterId);
