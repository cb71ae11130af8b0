import { D6_RESULTS, D6_SUCCESS_FACE, D8_TARGETS, d8Chance } from '../play';
import { totalOf, type Modifier } from '../sheet/modifiers';
import { type Dice, type DiceGroup, groupsOf } from './dice-notation';

/** A die returns a face from 1 to `sides`. */
export type Die = (sides: number) => number;

export const DIFFICULTIES = ['normal', 'hard', 'dire'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export const MODIFIER_RANGE = { min: -5, max: 5 } as const;
export const OPPOSITION_RANGE = { min: 0, max: 20 } as const;

const SUCCESSES_NEEDED = {
  normal: D6_RESULTS.partial,
  hard: D6_RESULTS.complete,
  dire: D6_RESULTS.critical,
};

/**
 * A plan is everything about a roll except its faces. It is stored so that a reroll can repeat it.
 */
export type Plan =
  | { kind: 'DICE'; dice: Dice }
  | { kind: 'D8_CHECK'; bonus: number; target: number }
  | { kind: 'D8_CONTEST'; bonus: number; against: number }
  | { kind: 'POOL_CHECK'; size: number; isTrained: boolean; target: number }
  | { kind: 'POOL_CONTEST'; size: number; isTrained: boolean; against: number };

export interface Attempt {
  system: 'D8' | 'D6_POOL';
  skill: number;
  stat: number;
  modifier: number;
  isHelped: boolean;
  difficulty: Difficulty;
  /** In a contest, this is the other side's bonus or its number of d6. In a check it is null. */
  against: number | null;
}

export type Degree = keyof typeof D6_RESULTS;

export interface Outcome {
  faces: number[];
  /** A trained skill rerolls one failed die. This is the old face, and `faces` has the new one. */
  discardedFace: number | null;
  /** A roll such as 4d6kh3 leaves these faces out. */
  droppedFaces?: number[];
  /** This is the sum of the dice and the bonus or, for a pool, the number of successes. */
  total: number;
  opposingFaces: number[];
  opposingTotal: number | null;
  /** This is null for plain dice, which neither succeed nor fail. */
  isSuccess: boolean | null;
  degree: Degree | null;
}

/** A foe has one score, which is its d8 bonus or its pool size. It never rerolls a failed die. */
export function foeNumbers(
  system: Attempt['system'],
  score: number,
): Pick<Attempt, 'skill' | 'stat'> {
  return { stat: score, skill: system === 'D8' ? score : 0 };
}

type RollModifier = Modifier<'SKILL' | 'STAT' | 'SITUATION' | 'HELP'>;

/** Lists the parts of a d8 roll's bonus, or of the number of dice in a d6 pool. */
function rollModifiers({ system, skill, stat, modifier, isHelped }: Attempt): RollModifier[] {
  if (system === 'D8') {
    return [
      { source: 'SKILL', amount: skill },
      { source: 'SITUATION', amount: modifier },
    ];
  }
  return [
    { source: 'STAT', amount: stat },
    { source: 'SITUATION', amount: modifier },
    { source: 'HELP', amount: isHelped ? 1 : 0 },
  ];
}

export function planOf(attempt: Attempt): Plan {
  const { system, skill, difficulty, against } = attempt;
  const total = totalOf(rollModifiers(attempt));
  if (system === 'D8') {
    return against === null
      ? { kind: 'D8_CHECK', bonus: total, target: D8_TARGETS[difficulty] }
      : { kind: 'D8_CONTEST', bonus: total, against };
  }
  const pool = { size: Math.max(1, total), isTrained: skill >= 1 };
  return against === null
    ? { kind: 'POOL_CHECK', ...pool, target: SUCCESSES_NEEDED[difficulty] }
    : { kind: 'POOL_CONTEST', ...pool, against };
}

const EMPTY_OUTCOME = {
  discardedFace: null,
  opposingFaces: [],
  opposingTotal: null,
  isSuccess: null,
  degree: null,
};

function rollMany(die: Die, count: number, sides: number): number[] {
  return Array.from({ length: count }, () => die(sides));
}

function successesIn(faces: number[]): number {
  return faces.filter((face) => face >= D6_SUCCESS_FACE).length;
}

function rollPool(die: Die, { size, isTrained }: { size: number; isTrained: boolean }): Outcome {
  const faces = rollMany(die, size, 6);
  const failed = isTrained ? faces.findIndex((face) => face < D6_SUCCESS_FACE) : -1;
  const discardedFace = faces[failed] ?? null;
  if (failed !== -1) faces[failed] = die(6);
  return { ...EMPTY_OUTCOME, faces, discardedFace, total: successesIn(faces) };
}

function degreeOf(successes: number): Degree {
  return (
    (['critical', 'complete', 'partial'] as const).find(
      (degree) => successes >= D6_RESULTS[degree],
    ) ?? 'failure'
  );
}

/** Splits faces into those that count, which stay in the order rolled, and those that do not. */
function keepFaces(faces: number[], { keep }: DiceGroup): { kept: number[]; dropped: number[] } {
  const bestFirst = faces.toSorted((a, b) => (keep?.end === 'lowest' ? a - b : b - a));
  const dropped = bestFirst.slice(keep?.count ?? faces.length);
  const kept = [...faces];
  for (const face of dropped) kept.splice(kept.lastIndexOf(face), 1);
  return { kept, dropped };
}

export function rollDice(die: Die, dice: Dice): Outcome {
  const faces: number[] = [];
  const droppedFaces: number[] = [];
  let total = dice.modifier;
  for (const group of groupsOf(dice)) {
    const { kept, dropped } = keepFaces(rollMany(die, group.count, group.sides), group);
    faces.push(...kept);
    droppedFaces.push(...dropped);
    for (const face of kept) total += group.isSubtracted ? -face : face;
  }
  return { ...EMPTY_OUTCOME, faces, total, ...(droppedFaces.length > 0 && { droppedFaces }) };
}

/** Whoever rolls a contest is the attacker, so a tie loses. */
export function roll(die: Die, plan: Plan): Outcome {
  switch (plan.kind) {
    case 'DICE':
      return rollDice(die, plan.dice);
    case 'D8_CHECK': {
      const own = rollDice(die, { count: 1, sides: 8, modifier: plan.bonus });
      return { ...own, isSuccess: own.faces[0] !== 1 && own.total >= plan.target };
    }
    case 'D8_CONTEST': {
      const own = rollDice(die, { count: 1, sides: 8, modifier: plan.bonus });
      const other = rollDice(die, { count: 1, sides: 8, modifier: plan.against });
      return {
        ...own,
        opposingFaces: other.faces,
        opposingTotal: other.total,
        isSuccess: own.total > other.total,
      };
    }
    case 'POOL_CHECK': {
      const own = rollPool(die, plan);
      return { ...own, degree: degreeOf(own.total), isSuccess: own.total >= plan.target };
    }
    case 'POOL_CONTEST': {
      const own = rollPool(die, plan);
      const other = rollPool(die, { size: plan.against, isTrained: false });
      return {
        ...own,
        opposingFaces: other.faces,
        opposingTotal: other.total,
        isSuccess: own.total > other.total,
      };
    }
  }
}

const D6_SUCCESS_CHANCE = (7 - D6_SUCCESS_FACE) / 6;

/** Returns the chance of each number of successes, from 0 up to `size`. */
function poolChances(size: number, isTrained: boolean): number[] {
  // Works out the chances after one more die, which cannot take the successes above `most`.
  const withDie = (chances: number[], most: number): number[] =>
    Array.from({ length: most + 1 }, (_, count) => {
      const stays = (chances[count] ?? 0) * (count === most ? 1 : 1 - D6_SUCCESS_CHANCE);
      return stays + (chances[count - 1] ?? 0) * D6_SUCCESS_CHANCE;
    });

  let chances = [1];
  for (let count = 1; count <= size; count += 1) chances = withDie(chances, count);
  return isTrained ? withDie(chances, size) : chances;
}

function sum(numbers: number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

/** Returns the chance of success from 0 to 1, or null for plain dice. */
export function chanceOf(plan: Plan): number | null {
  switch (plan.kind) {
    case 'DICE':
      return null;
    case 'D8_CHECK':
      return d8Chance(plan.bonus, plan.target);
    case 'D8_CONTEST': {
      const faces = [1, 2, 3, 4, 5, 6, 7, 8];
      const wins = faces.map(
        (own) => faces.filter((other) => own + plan.bonus > other + plan.against).length,
      );
      return sum(wins) / faces.length ** 2;
    }
    case 'POOL_CHECK':
      return sum(poolChances(plan.size, plan.isTrained).slice(plan.target));
    case 'POOL_CONTEST': {
      const other = poolChances(plan.against, false);
      return sum(
        poolChances(plan.size, plan.isTrained).map(
          (chance, count) => chance * sum(other.slice(0, count)),
        ),
      );
    }
  }
}
