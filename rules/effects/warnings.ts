import { DISTANCES } from '../play';
import { distanceBetween, type Zone } from '../scene/scene';
import type { Action } from './actions';

export type Warning = 'OUT_OF_TURN' | 'OUT_OF_RANGE' | 'SPENT' | 'DOWN';

interface Situation {
  action: Pick<Action, 'kind' | 'range' | 'usesLeft'>;
  actor: { isCurrent: boolean; zoneId: string | null; condition: string };
  targets: readonly { zoneId: string | null }[];
  zones: readonly Zone[];
  round: number;
}

/** Lists what the rules have against an action. None of it stops the action: the host decides. */
export function warningsFor({ action, actor, targets, zones, round }: Situation): Warning[] {
  const needsTurn = round > 0 && action.kind !== 'REACTION' && action.kind !== 'PASSIVE';
  const reach = DISTANCES.indexOf(action.range ?? 'FAR');
  const isBeyondReach = ({ zoneId }: Situation['targets'][number]): boolean =>
    DISTANCES.indexOf(distanceBetween(zones, actor.zoneId, zoneId) ?? 'CLOSE') > reach;

  const warnings: Warning[] = [];
  if (needsTurn && !actor.isCurrent) warnings.push('OUT_OF_TURN');
  if (targets.some(isBeyondReach)) warnings.push('OUT_OF_RANGE');
  if (action.usesLeft === 0) warnings.push('SPENT');
  if (actor.condition === 'DOWN') warnings.push('DOWN');
  return warnings;
}
