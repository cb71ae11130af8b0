// The game's numeric rules. The pages that teach the game read their figures from here.

/** What 1d8 + skill must reach. A natural 1 always fails. */
export const D8_TARGETS = { normal: 5, hard: 7, dire: 9 } as const;

/** The lowest face of a d6 that counts as a success. */
export const D6_SUCCESS_FACE = 5;

/** How many successes each result of a d6 pool takes. */
export const D6_RESULTS = { failure: 0, partial: 1, complete: 2, critical: 3 } as const;

export const DISTANCES = ['CLOSE', 'NEAR', 'FAR'] as const;
export type Distance = (typeof DISTANCES)[number];

/** The skill for an attack with a weapon that names none. */
export const DEFAULT_ATTACK_SKILL = 'STRENGTH';
export const UNARMED_DAMAGE = 1;
export const IMPROVISED_DAMAGE = '1d4';
export const HELP_BONUS = 1;
/** What poison takes from every skill and fear from attacks, and what cover adds to Defence. */
export const CONDITION_NUMBERS = { penalty: 1, cover: 1 } as const;
/** The downed get up with at least this much HP. */
export const HP_WHEN_REVIVED = 1;
/** A foe has no harm tracks, and loses this much HP for each harm. */
export const FOE_HP_PER_HARM = 2;
export const HARM_WHEN_DOWNED = 1;
/** A harm track's limit is its stat, Body or Soul, plus this. */
export const HARM_LIMIT_BONUS = 3;
export const HARM_HEALED_PER_DAY = 1;

export const NARRATIVE_CONTROL = { start: 3, gain: 1, max: 5 } as const;
export const NARRATIVE_CONTROL_COSTS = { reroll: 1, detail: 1, mitigate: 2, insight: 3 } as const;

/** What a player can spend Narrative Control on, besides a reroll. */
export const SPEND_COSTS = {
  DETAIL: NARRATIVE_CONTROL_COSTS.detail,
  MITIGATE: NARRATIVE_CONTROL_COSTS.mitigate,
  INSIGHT: NARRATIVE_CONTROL_COSTS.insight,
} as const;
export type Spend = keyof typeof SPEND_COSTS;

export const SUGGESTED_EXPERIENCE = { session: 300, boost: 50 } as const;

export const MAX_AWARD = 5000;
export const MAX_EXPERIENCE = 1_000_000;

/** The skill whose score is how many followers a character can have. */
export const FOLLOWERS_SKILL = 'CHARM';

/** This leaves room for a class's most starting items, and as many again. */
export const MAX_INVENTORY = 100;

/** The rules for making a character on paper, without a background. */
export const FREEFORM_CREATION = { points: 7, minStat: 1, maxStat: 4, skills: 5 } as const;

/** The chance, from 0 to 1, that 1d8 + skill reaches a target. */
export function d8Chance(skill: number, target: number): number {
  const facesAboveOne = [2, 3, 4, 5, 6, 7, 8];
  return facesAboveOne.filter((face) => face + skill >= target).length / 8;
}
