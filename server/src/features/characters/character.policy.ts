import type { EntityManager } from 'typeorm';
import { rolesThatCan } from '../../../../rules/access/session-roles';
import { FINISHED_STATUSES } from '../../../../rules/game-sessions';
import { listLoader } from '../../platform/loaders';
import { isAdmin, type Viewer } from '../../platform/viewer';

interface SheetManager {
  characterId: string;
  userId: string;
}

/**
 * Finds the users whose role lets them manage these sheets, in the unfinished sessions where the
 * characters have a seat. It is SQL because this feature comes before game sessions.
 */
export function readSheetManagers(
  manager: EntityManager,
  characterIds: string[],
): Promise<SheetManager[]> {
  return manager.query(
    `SELECT seats.character_id AS "characterId", roles.user_id AS "userId"
     FROM seats
     JOIN game_sessions game ON game.id = seats.game_session_id AND game.status <> ALL($2)
     JOIN session_roles roles ON roles.game_session_id = game.id AND roles.role = ANY($3)
     WHERE seats.character_id = ANY($1)`,
    [characterIds, FINISHED_STATUSES, rolesThatCan('manageSheets')],
  );
}

export const loadSheetManagers = listLoader(readSheetManagers, ({ characterId }) => characterId);

/** A sheet's counters can be changed by its player, and by whoever manages it in a session. */
export function canAdjustSheet(
  viewer: Viewer,
  { ownerId }: { ownerId: string },
  managers: SheetManager[],
): boolean {
  return ownerId === viewer.id || managers.some(({ userId }) => userId === viewer.id);
}

export function canSeeSheet(
  viewer: Viewer,
  character: { ownerId: string },
  managers: SheetManager[],
): boolean {
  return isAdmin(viewer) || canAdjustSheet(viewer, character, managers);
}
