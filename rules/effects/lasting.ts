// When lasting effects and limited uses end. An effect that ends with a turn is never deleted by
// the passing of turns, so going back a turn brings it back.
import type { Duration } from '../mechanics';
import { SCENE_LIMITS, type Lasting, type Turn, type TurnEdge } from '../scene/scene';
import type { Turns } from '../scene/turns';

/** Enough to undo the last few rounds. */
const ENDED_EFFECTS_KEPT = 8;

function indexIn({ turnOrder }: Turns, placeId: string | null): number {
  return turnOrder.findIndex(({ id }) => id === placeId);
}

function nextEdge(turns: Turns, placeId: string, edge: TurnEdge['edge']): TurnEdge {
  const isStillToCome =
    turns.round > 0 && indexIn(turns, placeId) > indexIn(turns, turns.currentId);
  return { round: turns.round + (isStillToCome ? 0 : 1), placeId, edge };
}

/** Returns undefined for a duration that is not measured in turns. */
export function endOf(
  until: Duration | undefined,
  turns: Turns,
  { actorId, holderId }: Record<'actorId' | 'holderId', string>,
): TurnEdge | undefined {
  switch (until) {
    case 'THIS_TURN':
      return { round: turns.round, placeId: turns.currentId ?? '', edge: 'END' };
    case 'MY_TURN_STARTS':
      return nextEdge(turns, actorId, 'START');
    case 'MY_TURN_ENDS':
      return nextEdge(turns, actorId, 'END');
    case 'THEIR_TURN_STARTS':
      return nextEdge(turns, holderId, 'START');
    case 'THEIR_TURN_ENDS':
      return nextEdge(turns, holderId, 'END');
    case 'THIS_ROLL':
    case 'NEXT_ROLL':
    case 'SCENE':
    case 'SESSION':
    case 'CLEARED':
    case undefined:
      return undefined;
  }
}

/** The turn of someone who has left the table counts as past from the start of its round. */
function hasPassed(turns: Turns, { round, placeId, edge }: TurnEdge): boolean {
  if (turns.round !== round) return turns.round > round;
  const turnsSince = indexIn(turns, turns.currentId) - indexIn(turns, placeId);
  return round === 0 || turnsSince > 0 || (turnsSince === 0 && edge === 'START');
}

export function activeEffects(turns: Turns, { effects = [] }: Turn): Lasting[] {
  return effects.filter(({ endedBy, endsAt }) => !endedBy && !(endsAt && hasPassed(turns, endsAt)));
}

/** Returns null if the place already has as many effects as it can. */
export function withEffect(turns: Turns, turn: Turn, added: Lasting): Turn | null {
  const { effects = [] } = turn;
  const active = activeEffects(turns, turn);
  if (active.length >= SCENE_LIMITS.effects) return null;
  const forgotten = effects.filter((each) => !active.includes(each)).slice(0, -ENDED_EFFECTS_KEPT);
  return { ...turn, effects: [...effects.filter((each) => !forgotten.includes(each)), added] };
}

export function withEffectsEnded(turn: Turn, ids: readonly string[], endedBy: string): Turn {
  const effects = turn.effects?.map((each) =>
    ids.includes(each.id) ? { ...each, endedBy } : each,
  );
  return { ...turn, effects };
}

/** Undoes `withEffectsEnded`. */
export function withEffectsRestored(turn: Turn, endedBy: string): Turn {
  const effects = turn.effects?.map((each) =>
    each.endedBy === endedBy ? { ...each, endedBy: undefined } : each,
  );
  return { ...turn, effects };
}

export function withoutEffects(turn: Turn, isGone: (lasting: Lasting) => boolean): Turn {
  return { ...turn, effects: turn.effects?.filter((each) => !isGone(each)) };
}

export function endsWithATurn({ endsAt }: Lasting): boolean {
  return endsAt !== undefined;
}

export function inNewScene(turn: Turn): Turn {
  return {
    ...withoutEffects(turn, (each) => endsWithATurn(each) || each.effect.until === 'SCENE'),
    uses: turn.uses?.filter(({ limit }) => limit === 'SESSION'),
  };
}
