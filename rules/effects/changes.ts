import type { Effect } from '../mechanics';
import { FOE_HP_PER_HARM, HARM_WHEN_DOWNED } from '../play';
import type { Named } from '../scene/scene';
import type { CounterChanges, HarmTrack } from '../sheet/counters';
import { findMark, type Fighter, type Held } from './fighter';
import { vitalsOf, type Part } from './parts';

/** What an applied reaction does to a hit. */
export interface Answer {
  entryId: string;
  name: string;
  actor: Named;
  effect: Effect;
}

/** One effect of an outcome, on one character or foe. */
export interface Change {
  target: Named;
  effect: Effect;
  /** What an adjustment adds, so damage is negative. It is 0 for any other effect. */
  amount: number;
  faces: number[];
  /** What was added to the dice. */
  parts: Part[];
  answers?: Answer[];
}

export interface Consequences {
  by: CounterChanges;
  /** The effects that it ends. */
  ends: Held[];
}

function withAnswer(hit: Change, { name, actor, effect }: Answer, attacker: Named): Change {
  if (effect.override === 'TAKE_HIT') return { ...hit, target: actor };
  if (effect.override === 'RETURN_HIT') return { ...hit, target: attacker };
  // A hit's amount is negative, and no reaction takes off more than all of it.
  const asked = effect.override === 'NO_DAMAGE' ? hit.amount : Number(effect.by ?? 0);
  const added = Math.max(hit.amount, asked);
  if (added === 0) return hit;
  return { ...hit, amount: hit.amount - added, parts: [...hit.parts, { name, amount: added }] };
}

/** Returns a change as the reactions to it have left it. */
export function afterAnswers(change: Change, attacker: Named): Change {
  return (change.answers ?? []).reduce((hit, answer) => withAnswer(hit, answer, attacker), change);
}

export function changesAnything({ effect, amount }: Change): boolean {
  return !effect.adjust || amount !== 0;
}

function marksOf(fighter: Fighter, mark: Effect['mark']): Held[] {
  return fighter.effects.filter(({ effect }) => effect.mark === mark);
}

function gainHarm(fighter: Fighter, track: HarmTrack, amount: number): Consequences {
  const ward = track === 'spiritualHarm' && amount > 0 && findMark(fighter, 'WARDED');
  if (ward) return { by: {}, ends: [ward] };
  if (!fighter.isFoe) return { by: { [track]: amount }, ends: [] };
  return loseHp(fighter, Math.max(0, amount) * FOE_HP_PER_HARM, null);
}

/** Going down gives a character harm on `track`. Being hurt wakes a sleeper. */
function loseHp(fighter: Fighter, amount: number, track: HarmTrack | null): Consequences {
  if (amount <= 0 || fighter.hp === 0) return { by: {}, ends: [] };
  const left = Math.max(0, vitalsOf(fighter).hp - amount);
  const isHarmed = track && left === 0 && !fighter.isFoe;
  const harm = isHarmed ? gainHarm(fighter, track, HARM_WHEN_DOWNED) : { by: {}, ends: [] };
  return {
    by: { hp: left - fighter.hp, ...harm.by },
    ends: [...marksOf(fighter, 'ASLEEP'), ...harm.ends],
  };
}

function takeHit(fighter: Fighter, change: Change, wasAlreadyDown: boolean): Consequences {
  const { effect, amount, answers = [] } = change;
  const overrides = answers.map((answer) => answer.effect.override);
  const most = overrides.includes('STAY_UP') ? vitalsOf(fighter).hp - 1 : Infinity;
  const track = effect.isSpiritual ? 'spiritualHarm' : 'physicalHarm';
  const isSpared = wasAlreadyDown || overrides.includes('NO_HARM');
  return loseHp(fighter, Math.min(most, -amount), isSpared ? null : track);
}

function raiseHpTo(fighter: Fighter, hp: number): Consequences {
  const gained = Math.min(hp, vitalsOf(fighter).maxHp) - fighter.hp;
  return { by: { hp: Math.max(0, gained) }, ends: [] };
}

/**
 * Works out what a change does to someone who already has any lasting effect that it gives. A
 * sheet keeps its own counters in range. Someone who `wasAlreadyDown` has had their harm for it.
 */
export function consequencesOf(
  fighter: Fighter,
  change: Change,
  wasAlreadyDown = false,
): Consequences {
  const { effect, amount } = change;
  if (effect.clear) return { by: {}, ends: marksOf(fighter, effect.clear) };
  if (effect.modify === 'MAX_HP')
    return { by: { hp: Math.min(0, vitalsOf(fighter).maxHp - fighter.hp) }, ends: [] };

  switch (effect.adjust) {
    case 'HP':
      if (amount < 0) return takeHit(fighter, change, wasAlreadyDown);
      return raiseHpTo(fighter, fighter.hp + amount);
    case 'REVIVE':
      return raiseHpTo(fighter, amount);
    case 'PHYSICAL_HARM':
      return gainHarm(fighter, 'physicalHarm', amount);
    case 'SPIRITUAL_HARM':
      return gainHarm(fighter, 'spiritualHarm', amount);
    case 'MONEY':
      return { by: { money: amount }, ends: [] };
    case 'NARRATIVE_CONTROL':
      return { by: { narrativeControl: amount }, ends: [] };
    case undefined:
      return { by: {}, ends: [] };
  }
}
