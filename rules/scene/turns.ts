import type { Turn } from './scene';

export interface Turns {
  turnOrder: Turn[];
  currentId: string | null;
  /** This is 0 until turns are being taken. */
  round: number;
}

type Moment = Pick<Turns, 'currentId' | 'round'>;

/**
 * Moves one turn forward or back, past hidden foes and the fallen. If everyone in sight has fallen,
 * none of them is skipped. Going back from the very first turn changes nothing.
 */
export function stepTurn(
  { turnOrder, currentId, round }: Turns,
  step: 1 | -1,
  hasFallen: (turn: Turn) => boolean,
): Moment {
  const shown = turnOrder.filter(({ foe }) => !foe?.isHidden);
  const standing = shown.filter((turn) => !hasFallen(turn));
  const takers = standing.length > 0 ? standing : shown;
  const place = round === 0 ? -1 : turnOrder.findIndex(({ id }) => id === currentId);

  if (step === 1) {
    const later = takers.find((turn) => turnOrder.indexOf(turn) > place);
    const next = later ?? takers[0];
    if (!next) return { currentId: null, round };
    return { currentId: next.id, round: later && round > 0 ? round : round + 1 };
  }
  const earlier = takers.findLast((turn) => turnOrder.indexOf(turn) < place);
  if (earlier) return { currentId: earlier.id, round };
  const last = takers.at(-1);
  return last && round > 1 ? { currentId: last.id, round: round - 1 } : { currentId, round };
}

/** Takes places out of the order. If it was the turn of one of them, the turn passes on. */
function withoutPlaces(turns: Turns, isLeaving: (turn: Turn) => boolean): Turns {
  const turnOrder = turns.turnOrder.filter((turn) => !isLeaving(turn));
  const current = turns.turnOrder.find(({ id }) => id === turns.currentId);
  if (!current || !isLeaving(current)) return { ...turns, turnOrder };

  const { currentId, round } = stepTurn(turns, 1, (turn) => isLeaving(turn) || turn.foe?.hp === 0);
  const isStaying = turnOrder.some(({ id }) => id === currentId);
  return { turnOrder, currentId: isStaying ? currentId : null, round };
}

/** Brings the order in step with the seats. Characters act first, so a new one goes before foes. */
export function withSeats(turns: Turns, seatIds: string[]): Turns {
  const kept = withoutPlaces(turns, ({ id, foe }) => !foe && !seatIds.includes(id));
  const added = seatIds
    .filter((seatId) => !kept.turnOrder.some(({ id }) => id === seatId))
    .map((id) => ({ id, foe: null }));
  const afterCharacters = kept.turnOrder.findLastIndex(({ foe }) => !foe) + 1;
  return { ...kept, turnOrder: kept.turnOrder.toSpliced(afterCharacters, 0, ...added) };
}
