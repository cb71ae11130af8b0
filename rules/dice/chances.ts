import { D6_SUCCESS_FACE } from '../play';
import { fixedResultOf, keptOfTwo, type Plan, type SkillPlan } from './rolls';

/** The chance of each face of a d8, or of each number of successes, indexed by that number. */
type Chances = number[];

const D8: Chances = [0, ...Array<number>(8).fill(1 / 8)];
const D6_SUCCESS_CHANCE = (7 - D6_SUCCESS_FACE) / 6;

function sum(numbers: number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

function chanceBelow(chances: Chances, value: number): number {
  return sum(chances.slice(0, Math.max(0, value)));
}

function poolChances(size: number, isTrained: boolean): Chances {
  // Works out the chances after one more die, which cannot take the successes above `most`.
  const withDie = (chances: Chances, most: number): Chances =>
    Array.from({ length: most + 1 }, (_, count) => {
      const stays = (chances[count] ?? 0) * (count === most ? 1 : 1 - D6_SUCCESS_CHANCE);
      return stays + (chances[count - 1] ?? 0) * D6_SUCCESS_CHANCE;
    });

  let chances = [1];
  for (let count = 1; count <= size; count += 1) chances = withDie(chances, count);
  return isTrained ? withDie(chances, size) : chances;
}

function keepingOneOfTwo(chances: Chances, keeps: 'higher' | 'lower'): Chances {
  return chances.map((chance, value) => {
    const other = sum(keeps === 'higher' ? chances.slice(0, value) : chances.slice(value + 1));
    return chance * chance + 2 * chance * other;
  });
}

/** Moves the chance of a natural 1 to the best result. */
function withOnesRescued(chances: Chances, plan: SkillPlan): Chances {
  const worst = 'size' in plan ? 0 : 1;
  const failedFaces = D6_SUCCESS_FACE - 1;
  const shareWithAOne = 'size' in plan ? 1 - (1 - 1 / failedFaces) ** plan.size : 1;
  const rescued = (chances[worst] ?? 0) * shareWithAOne;
  return chances.map((chance, value) => {
    if (value === worst) return chance - rescued;
    return value === chances.length - 1 ? chance + rescued : chance;
  });
}

function ownChances(plan: SkillPlan): Chances {
  const { overrides = [] } = plan;
  const once = 'size' in plan ? poolChances(plan.size, plan.isTrained) : D8;
  if (overrides.includes('BEST_DIE')) return once.map(() => 0).with(-1, 1);
  const keeps = keptOfTwo(plan);
  const kept = keeps ? keepingOneOfTwo(once, keeps) : once;
  return overrides.includes('ONE_IS_BEST') ? withOnesRescued(kept, plan) : kept;
}

/** Returns the chance of success once the roller has this face, or this many successes. */
function chanceWith(plan: SkillPlan, value: number): number {
  switch (plan.kind) {
    case 'D8_CHECK':
      return Number(value > 1 && value + plan.bonus >= plan.target);
    case 'D8_CONTEST':
      return chanceBelow(D8, value + plan.bonus - plan.against);
    case 'POOL_CHECK':
      return Number(value >= plan.target);
    case 'POOL_CONTEST':
      return chanceBelow(poolChances(plan.against, plan.isDefenderTrained ?? false), value);
  }
}

/** Returns the chance of success from 0 to 1, or null for plain dice. */
export function chanceOf(plan: Plan): number | null {
  if (plan.kind === 'DICE') return null;
  const fixed = fixedResultOf(plan);
  if (fixed !== null) return Number(fixed);
  return sum(ownChances(plan).map((chance, value) => chance * chanceWith(plan, value)));
}
