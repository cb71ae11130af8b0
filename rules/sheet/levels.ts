export const FIRST_LEVEL = 1;
export const MAX_LEVEL = 10;
export const EXPERIENCE_PER_LEVEL = 1000;
export const HP_PER_LEVEL = 1;
/** The subclass raises its stat at this level. */
export const STAT_INCREASE_LEVEL = 5;

/** Experience is a running total, so this is the total at which the next level arrives. */
export function nextLevelAt(level: number): number {
  return EXPERIENCE_PER_LEVEL * level;
}

export function canLevelUp({ level, experience }: { level: number; experience: number }): boolean {
  return level < MAX_LEVEL && experience >= nextLevelAt(level);
}

/** Returns how full the experience bar is, from 0 to 1. */
export function experienceProgress(level: number, experience: number): number {
  if (level >= MAX_LEVEL) return 1;
  return Math.min(1, experience / nextLevelAt(level));
}

export function titleAt(
  level: number,
  progression: readonly { level: number; title: string }[],
): string | null {
  const reached = progression.filter((step) => step.level <= level);
  return reached.toSorted((a, b) => b.level - a.level)[0]?.title ?? null;
}
