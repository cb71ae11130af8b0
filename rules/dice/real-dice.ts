import { groupsOf, type Dice } from './dice-notation';
import type { Die, Plan } from './rolls';

/** Lists the number of sides of each die, in the order in which they are rolled. */
export function sidesOf(dice: Dice): number[] {
  return groupsOf(dice).flatMap(({ count, sides }) => Array<number>(count).fill(sides));
}

/** Lists the sides of the roller's own dice. A defender's are always rolled by the site. */
export function ownSidesOf(plan: Plan): number[] {
  if (plan.kind === 'DICE') return sidesOf(plan.dice);
  return 'size' in plan ? Array<number>(plan.size).fill(6) : [8];
}

export function facesFit(faces: readonly number[], sides: readonly number[]): boolean {
  return (
    faces.length === sides.length &&
    faces.every((face, index) => face >= 1 && face <= (sides[index] ?? 0))
  );
}

/** Returns a die that shows these faces first, and is rolled after that. */
export function dieShowing(faces: readonly number[], die: Die): Die {
  const left = [...faces];
  return (sides) => left.shift() ?? die(sides);
}

/** Someone with real dice has already made any second roll, so the site must not. */
export function planByHand(plan: Plan): Plan {
  if (plan.kind === 'DICE') return plan;
  const overrides = plan.overrides?.filter((each) => !each.startsWith('TWICE'));
  return 'isTrained' in plan ? { ...plan, overrides, isTrained: false } : { ...plan, overrides };
}

/** Reads faces such as "6 3" or "6, 3". Returns null for any other text. */
export function parseFaces(text: string): number[] | null {
  const words = text.normalize('NFKC').match(/[^\s,;+]+/g) ?? [];
  const isValid = words.length > 0 && words.every((word) => /^\d{1,3}$/.test(word));
  return isValid ? words.map(Number) : null;
}
