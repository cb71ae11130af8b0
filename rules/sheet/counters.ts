import { MAX_MONEY } from './money';
import { HARM_LIMIT_BONUS, MAX_EXPERIENCE, NARRATIVE_CONTROL } from '../play';
import type { Sheet } from './sheet';

/** The numbers on a sheet that change by a delta, so that changes made at once all count. */
export const COUNTERS = [
  'hp',
  'physicalHarm',
  'spiritualHarm',
  'narrativeControl',
  'money',
  'experience',
] as const;
export type Counter = (typeof COUNTERS)[number];

/** Each counter runs from 0 to its limit. */
export function counterLimits({
  maxHp,
  stats,
}: Pick<Sheet, 'maxHp' | 'stats'>): Record<Counter, number> {
  return {
    hp: maxHp,
    physicalHarm: stats.body + HARM_LIMIT_BONUS,
    spiritualHarm: stats.soul + HARM_LIMIT_BONUS,
    narrativeControl: NARRATIVE_CONTROL.max,
    money: MAX_MONEY,
    experience: MAX_EXPERIENCE,
  };
}

export function clamp(value: number, max: number): number {
  return Math.max(0, Math.min(max, value));
}
