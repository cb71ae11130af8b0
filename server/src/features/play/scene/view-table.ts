import type { EntityManager } from 'typeorm';
import { can } from '../../../../../rules/access/session-roles';
import type { Viewer } from '../../../platform/viewer';
import type { SessionWithRoster } from '../../game-sessions/records/session-with-roster';
import { creatureOf, loreOf } from './lore';
import { readPresentIds } from './presence';
import { readState } from './scene';
import type { Table } from './table.type';

/** Reads a table once, and returns a function that shows each viewer only what they may see. */
export async function readTable(
  manager: EntityManager,
  session: SessionWithRoster,
): Promise<(viewer: Viewer) => Table> {
  const { isPaused, round, currentId, revealed, ...state } = await readState(manager, session);
  const presentIds = await readPresentIds(manager, session.id);
  const creature = creatureOf(state.creatureKey);
  const lore = (creature ? loreOf(creature) : []).map((entry) => ({
    ...entry,
    isRevealed: revealed.includes(entry.key),
  }));

  return (viewer) => {
    const seesSecrets = can(viewer, 'runGame', session);
    return {
      gameSession: session,
      presentIds,
      isPaused,
      round,
      turnOrder: state.turnOrder.map(({ id, foe }) => ({
        id,
        name: foe?.name ?? session.seats.find((seat) => seat.id === id)?.characterName ?? '',
        isFoe: foe !== null,
        isCurrent: id === currentId,
        defence: foe?.defence ?? null,
        hp: seesSecrets && foe ? foe.hp : null,
      })),
      creature: seesSecrets && creature ? creature : null,
      lore: lore.filter(({ isRevealed }) => isRevealed || seesSecrets),
    };
  };
}
