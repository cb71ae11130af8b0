import { dieShowing, facesFit, ownSidesOf, planByHand, sidesOf } from '../dice/real-dice';
import { planOf, roll, rollDice, type Die, type Outcome, type Plan } from '../dice/rolls';
import type { DiceSystem } from '../game-sessions';
import type { Action, Attack } from './actions';

export interface Terms {
  system: DiceSystem;
  modifier: number;
  /** The faces of real dice: the actor's, and then those of the damage or healing. */
  faces?: readonly number[] | null;
}

/** What an action would do to one target. Nothing changes until it is applied. */
export interface Result {
  /** This is null for healing, which needs no contest. */
  contest: Outcome | null;
  amountFaces: number[];
  /** Damage is negative. */
  hp: number;
}

type Effect = Pick<Action, 'attack' | 'healing'>;

export function planOfAttack(
  { score, stat }: Pick<Attack, 'score' | 'stat'>,
  defence: number,
  { system, modifier }: Terms,
): Plan {
  const terms = { system, modifier, isHelped: false, difficulty: 'normal' } as const;
  return planOf({ ...terms, skill: score, stat, against: defence });
}

/** Lists the sides of the dice that the actor rolls to hit, and then for the amount. */
export function diceOf({ attack, healing }: Effect, terms: Terms): [number[], number[]] {
  const amount = attack?.damage ?? healing;
  return [attack ? ownSidesOf(planOfAttack(attack, 0, terms)) : [], amount ? sidesOf(amount) : []];
}

/** An attack's damage dice may be left out, since nobody rolls them before knowing that it hit. */
export function acceptsFaces(effect: Effect, terms: Terms): boolean {
  const { faces } = terms;
  if (!faces) return true;
  const [own, amount] = diceOf(effect, terms);
  return faces.length > 0 && (facesFit(faces, own) || facesFit(faces, [...own, ...amount]));
}

/** Rolls an attack or a cure for one target. Check the faces with `acceptsFaces` first. */
export function resolveAction(die: Die, effect: Effect, defence: number, terms: Terms): Result {
  const { attack, healing } = effect;
  const faces = terms.faces ?? [];
  const [own] = diceOf(effect, terms);
  const amountDie = dieShowing(faces.slice(own.length), die);
  if (!attack) {
    const cure = healing && rollDice(amountDie, healing);
    return { contest: null, amountFaces: cure?.faces ?? [], hp: Math.max(0, cure?.total ?? 0) };
  }

  const plan = planOfAttack(attack, defence, terms);
  const ownDie = dieShowing(faces.slice(0, own.length), die);
  const contest = roll(ownDie, terms.faces ? planByHand(plan) : plan);
  if (!contest.isSuccess) return { contest, amountFaces: [], hp: 0 };
  const damage = rollDice(amountDie, attack.damage);
  return { contest, amountFaces: damage.faces, hp: damage.total > 0 ? -damage.total : 0 };
}
