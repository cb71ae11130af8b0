import type { EntityManager } from 'typeorm';
import { EMPTY_SCENE, type Scene } from '../../../../rules/scene/scene';
import { withSeats } from '../../../../rules/scene/turns';
import type { SessionWithRoster } from '../game-sessions/records/session-with-roster';
import { deleteFoePicturesExcept } from '../pictures/pictures';
import { tableChanges } from './table-changes';
import { TableStateEntity } from './table-state.entity';

export type TableState = TableStateEntity & { scene: Scene };

const NEW_TABLE = {
  isPaused: false,
  turnOrder: [],
  currentId: null,
  round: 0,
  endedFight: null,
  scene: null,
  pictureId: null,
  creatureKey: null,
  revealed: [],
};

/**
 * Reads a table's state, with the turn order in step with the seats. Pass `forUpdate` before a
 * change, because deleting an account erases its tables without the play lock.
 */
export async function readState(
  manager: EntityManager,
  { id: gameSessionId, seats }: SessionWithRoster,
  { forUpdate = false } = {},
): Promise<TableState> {
  const stored = await manager.findOne(TableStateEntity, {
    where: { gameSessionId },
    lock: forUpdate ? { mode: 'pessimistic_write' } : undefined,
  });
  const state = stored ?? { ...NEW_TABLE, gameSessionId };
  const seatIds = seats.map(({ id }) => id);
  return { ...state, ...withSeats(state, seatIds), scene: state.scene ?? EMPTY_SCENE };
}

/** The shown foes of an ended fight keep their pictures for as long as it can be resumed. */
export async function deleteUnusedFoePictures(
  transaction: EntityManager,
  { gameSessionId, turnOrder, endedFight }: TableState,
): Promise<void> {
  const resumable = endedFight?.turnOrder.filter(({ foe }) => !foe?.isHidden) ?? [];
  const usedIds = [...turnOrder, ...resumable].flatMap(({ foe }) => foe?.pictureId ?? []);
  await deleteFoePicturesExcept(transaction, gameSessionId, usedIds);
}

export async function saveState(transaction: EntityManager, state: TableState): Promise<void> {
  await transaction.upsert(TableStateEntity, { ...state }, ['gameSessionId']);
  await deleteUnusedFoePictures(transaction, state);
  await tableChanges.publish(transaction, { gameSessionId: state.gameSessionId });
}
