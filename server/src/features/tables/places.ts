import { can } from '../../../../rules/access/session-roles';
import type { Turn } from '../../../../rules/scene/scene';
import { Refusal } from '../../platform/refusal';
import type { Viewer } from '../../platform/viewer';
import type { SessionWithRoster, TakenSeat } from '../game-sessions/records/session-with-roster';
import type { TableState } from './table-state';

/** A place in the turn order, with whoever holds it: a foe, or the character in a seat. */
export interface Place extends Turn {
  name: string;
  emblem: string;
  seat: TakenSeat | null;
}

export interface TableAsSeen {
  session: SessionWithRoster;
  state: TableState;
  viewer: Viewer;
}

/** Lists the places that the viewer may know of. A hidden foe exists only for the game master. */
export function placesOf({ session, state, viewer }: TableAsSeen): Place[] {
  return state.turnOrder
    .filter(({ foe }) => !foe?.isHidden || can(viewer, 'runGame', session))
    .map((turn) => {
      const seat = session.seats.find(({ id }) => id === turn.id) ?? null;
      return {
        ...turn,
        seat,
        name: turn.foe?.name ?? seat?.characterName ?? '',
        emblem: turn.foe?.emblem ?? seat?.characterEmblem ?? '',
      };
    });
}

/** Refuses a hidden foe in the same words as one that has left. */
export function findPlace(table: TableAsSeen, id: string, field: string): Place {
  const place = placesOf(table).find((candidate) => candidate.id === id);
  if (!place) throw new Refusal({ code: 'NOT_FOUND', field, messageKey: 'notAtTable' });
  return place;
}

/** A player controls their own character, and the game master controls the foes. */
export function controls({ session, viewer }: TableAsSeen, { seat }: Place): boolean {
  return seat ? seat.playerId === viewer.id : can(viewer, 'runGame', session);
}

/** Finds a place that the viewer may move or speak for. The game master may do so for anyone. */
export function findPlaceToDirect(table: TableAsSeen, id: string, field: string): Place {
  const place = findPlace(table, id, field);
  if (controls(table, place) || can(table.viewer, 'runGame', table.session)) return place;
  throw new Refusal({ code: 'FORBIDDEN', field, messageKey: 'notInControl' });
}
