import { randomUUID } from 'node:crypto';
import type { EntityManager } from 'typeorm';
import { z } from 'zod';
import type { Capability } from '../../../../../rules/access/session-roles';
import { OPPOSITION_RANGE } from '../../../../../rules/dice/rolls';
import { MAX_LENGTH } from '../../../../../rules/limits';
import { clamp } from '../../../../../rules/sheet/counters';
import type { SignedInContext } from '../../../platform/context';
import { invalid, Refusal } from '../../../platform/refusal';
import { between, line, notBlank, parseInput } from '../../../platform/validation';
import { assertUnfinished, lockSession } from '../../game-sessions/access/lock-game-session';
import type { SessionWithRoster } from '../../game-sessions/records/session-with-roster';
import { tableChanges } from '../table-changes';
import { creatureOf, loreOf } from './lore';
import { TableStateEntity, type Turn } from './table-state.entity';
import type { FoeInput } from './table.type';

const MAX_TURNS = 30;

const foeSchema = z.object({
  name: notBlank(line(MAX_LENGTH.label)),
  hp: between({ min: 1, max: 999 }),
  defence: between(OPPOSITION_RANGE),
});

/** Reads the table's state. New seats join the end of the turn order, and freed seats drop out. */
export async function readState(
  manager: EntityManager,
  { id: gameSessionId, seats }: SessionWithRoster,
): Promise<TableStateEntity> {
  const stored = await manager.findOneBy(TableStateEntity, { gameSessionId });
  const state = stored ?? {
    gameSessionId,
    isPaused: false,
    turnOrder: [],
    currentId: null,
    round: 0,
    creatureKey: null,
    revealed: [],
  };
  const kept = state.turnOrder.filter(({ id, foe }) => foe || seats.some((seat) => seat.id === id));
  const newSeats = seats.filter((seat) => !kept.some(({ id }) => id === seat.id));
  return { ...state, turnOrder: [...kept, ...newSeats.map(({ id }) => ({ id, foe: null }))] };
}

function changeScene(
  { db, viewer }: SignedInContext,
  gameSessionId: string,
  change: (state: TableStateEntity) => Partial<TableStateEntity>,
  capability: Capability = 'runGame',
): Promise<void> {
  return db.transaction(async (transaction) => {
    const { session } = await lockSession(transaction, viewer, {
      id: gameSessionId,
      capability,
      purpose: 'play',
    });
    assertUnfinished(session);
    // Deleting an account erases its foes without the play lock, so the row is locked as well.
    await transaction.findOne(TableStateEntity, {
      where: { gameSessionId },
      lock: { mode: 'pessimistic_write' },
    });
    const state = await readState(transaction, session);
    await transaction.upsert(TableStateEntity, { ...state, ...change(state) }, ['gameSessionId']);
    await tableChanges.publish(transaction, { gameSessionId });
  });
}

/** Any member can pause. Only the game master can resume, so no player can override a pause. */
export function setPaused(context: SignedInContext, id: string, isPaused: boolean): Promise<void> {
  return changeScene(context, id, () => ({ isPaused }), isPaused ? 'play' : 'runGame');
}

function turnOf({ turnOrder }: TableStateEntity, turnId: string): Turn {
  const turn = turnOrder.find(({ id }) => id === turnId);
  if (!turn)
    throw new Refusal({ code: 'NOT_FOUND', field: 'turnId', messageKey: 'recordNotFound' });
  return turn;
}

function advanceTurn({
  turnOrder,
  currentId,
  round,
}: TableStateEntity): Pick<TableStateEntity, 'currentId' | 'round'> {
  const index = turnOrder.findIndex(({ id }) => id === currentId) + 1;
  const startsRound = round === 0 || index === turnOrder.length;
  return {
    currentId: turnOrder[startsRound ? 0 : index]?.id ?? null,
    round: round + (startsRound ? 1 : 0),
  };
}

export function nextTurn(context: SignedInContext, id: string): Promise<void> {
  return changeScene(context, id, advanceTurn);
}

export function endFight(context: SignedInContext, id: string): Promise<void> {
  return changeScene(context, id, ({ turnOrder }) => ({
    turnOrder: turnOrder.filter(({ foe }) => !foe),
    currentId: null,
    round: 0,
  }));
}

export function addFoe(context: SignedInContext, id: string, input: FoeInput): Promise<void> {
  return changeScene(context, id, ({ turnOrder }) => {
    const foe = parseInput(foeSchema, input);
    if (turnOrder.length >= MAX_TURNS) throw invalid('name', 'tooMany', { max: MAX_TURNS });
    return { turnOrder: [...turnOrder, { id: randomUUID(), foe: { ...foe, maxHp: foe.hp } }] };
  });
}

export function adjustFoeHp(
  context: SignedInContext,
  id: string,
  turnId: string,
  by: number,
): Promise<void> {
  return changeScene(context, id, (state) => {
    const turn = turnOf(state, turnId);
    const foe = turn.foe && { ...turn.foe, hp: clamp(turn.foe.hp + by, turn.foe.maxHp) };
    return {
      turnOrder: state.turnOrder.map((other) => (other === turn ? { ...turn, foe } : other)),
    };
  });
}

export function removeFoe(context: SignedInContext, id: string, turnId: string): Promise<void> {
  return changeScene(context, id, (state) => {
    const turn = turnOf(state, turnId);
    const turnOrder = state.turnOrder.filter((other) => other !== turn || !other.foe);
    const wasItsTurn = turn.foe && state.currentId === turnId;
    return wasItsTurn ? { turnOrder, ...advanceTurn(state) } : { turnOrder };
  });
}

export function moveTurn(
  context: SignedInContext,
  id: string,
  turnId: string,
  position: number,
): Promise<void> {
  return changeScene(context, id, (state) => {
    const turn = turnOf(state, turnId);
    return {
      turnOrder: state.turnOrder
        .filter((other) => other !== turn)
        .toSpliced(Math.max(0, position - 1), 0, turn),
    };
  });
}

export function setCreature(
  context: SignedInContext,
  id: string,
  creatureKey: string | null,
): Promise<void> {
  return changeScene(context, id, (state) => {
    if (creatureKey !== null && !creatureOf(creatureKey)) throw invalid('key', 'invalid');
    return creatureKey === state.creatureKey ? {} : { creatureKey, revealed: [] };
  });
}

export function revealLore(context: SignedInContext, id: string, key: string): Promise<void> {
  return changeScene(context, id, ({ creatureKey, revealed }) => {
    const creature = creatureOf(creatureKey);
    if (!creature || !loreOf(creature).some((lore) => lore.key === key))
      throw invalid('key', 'invalid');
    return { revealed: [...new Set([...revealed, key])] };
  });
}
