import { parseDice, type Dice } from '../dice/dice-notation';
import { dieShowing, facesFit, ownSidesOf, planByHand, sidesOf } from '../dice/real-dice';
import { isNaturalOne, roll, rollDice, type Die, type Outcome } from '../dice/rolls';
import type { Effect } from '../mechanics';
import { HP_WHEN_REVIVED } from '../play';
import type { Change } from './changes';
import { nameOf } from './fighter';
import { sumOf } from './parts';
import { isDamage, type Step } from './plan-action';

/** What an action would do. Nothing changes until it is applied. */
export interface Resolution {
  /** How each step's dice fell, or null for a step with no roll. */
  rolls: (Outcome | null)[];
  changes: Change[];
}

const NO_DICE: Dice = { count: 0, sides: 0, modifier: 0 };

function diceIn({ adjust, by = '' }: Effect): Dice {
  return (adjust && parseDice(by.replace(/^-/, ''))) ?? NO_DICE;
}

/** Lists the sides of the dice that the actor rolls to succeed, and then for the first amount. */
export function diceOf([step]: readonly Step[]): [number[], number[]] {
  const amounts = step?.effects.map(({ effect }) => sidesOf(diceIn(effect))) ?? [];
  const own = step?.attempt ? ownSidesOf(step.attempt.plan) : [];
  return [own, amounts.find((sides) => sides.length > 0) ?? []];
}

/** An amount's dice may be left out, since nobody rolls them before knowing that they are needed. */
export function acceptsFaces(steps: readonly Step[], faces: readonly number[]): boolean {
  const [own, amount] = diceOf(steps);
  return faces.length > 0 && (facesFit(faces, own) || facesFit(faces, [...own, ...amount]));
}

function happens({ when }: Effect, { attempt }: Step, outcome: Outcome | null): boolean {
  if (!when) return true;
  if (!attempt || !outcome) return false;
  if (when === 'NATURAL_ONE') return isNaturalOne(attempt.plan, outcome);
  return outcome.isSuccess === (when === 'WIN');
}

/** Everyone who gets an effect from one step shares one roll of its amount. */
function changesOf(die: Die, { effect, receivers }: Step['effects'][number]): Change[] {
  const { faces, total } = rollDice(die, diceIn(effect));
  const sign = effect.by?.startsWith('-') ? -1 : 1;
  return receivers.map((receiver) => {
    const { parts, isDown } = receiver;
    const least = isDown && effect.adjust === 'HP' && sign > 0 ? HP_WHEN_REVIVED : 0;
    const size = Math.max(least, total * (effect.times ?? 1) + sumOf(parts));
    return { target: nameOf(receiver), effect, amount: size && sign * size, faces, parts };
  });
}

/** A miss keeps its damage at 0, so that the game master can still let it land. */
function missesOf({ effect, receivers }: Step['effects'][number]): Change[] {
  if (!isDamage(effect) || effect.when !== 'WIN' || effect.toSelf) return [];
  return receivers.map((each) => ({
    target: nameOf(each),
    effect,
    amount: 0,
    faces: [],
    parts: [],
  }));
}

/**
 * Rolls a planned action. Check the faces of real dice with `acceptsFaces` first. A reroll
 * passes the `earlier` rolls, whose defenders' dice stand.
 */
export function resolveAction(
  die: Die,
  steps: readonly Step[],
  faces?: readonly number[] | null,
  earlier: Resolution['rolls'] = [],
): Resolution {
  const [own, amountSides] = diceOf(steps);
  const [ownFaces, amountFaces] = [faces?.slice(0, own.length), faces?.slice(own.length)];
  const resolution: Resolution = { rolls: [], changes: [] };
  for (const [index, step] of steps.entries()) {
    const plan = step.attempt?.plan;
    const outcome = plan
      ? roll(dieShowing(ownFaces ?? [], die), faces ? planByHand(plan) : plan, earlier[index])
      : null;
    resolution.rolls.push(outcome);
    for (const planned of step.effects) {
      const takesFaces = sidesOf(diceIn(planned.effect)).join() === amountSides.join();
      const amountDie = dieShowing((takesFaces && amountFaces) || [], die);
      const isDue = happens(planned.effect, step, outcome);
      resolution.changes.push(...(isDue ? changesOf(amountDie, planned) : missesOf(planned)));
    }
  }
  return resolution;
}
