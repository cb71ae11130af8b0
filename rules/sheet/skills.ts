export const MAX_SKILL = 5;

export const SKILL_SOURCES = ['CLASS', 'SUBCLASS', 'BACKGROUND', 'LEVEL'] as const;
export type SkillSource = (typeof SKILL_SOURCES)[number];

export interface SkillPart {
  source: SkillSource;
  amount: number;
}

export interface SkillScore {
  name: string;
  value: number;
  parts: SkillPart[];
}

export interface SkillGrant extends SkillPart {
  skill: string;
}

/** Adds grants up into one score a skill, best first. */
export function totalSkills(grants: readonly SkillGrant[]): SkillScore[] {
  const scores = new Map<string, SkillScore>();
  for (const { skill, source, amount } of grants) {
    const score = scores.get(skill) ?? { name: skill, value: 0, parts: [] };
    score.value = Math.min(MAX_SKILL, score.value + amount);
    const part = score.parts.find((known) => known.source === source);
    if (part) part.amount += amount;
    else score.parts.push({ source, amount });
    scores.set(skill, score);
  }
  return [...scores.values()].sort((a, b) => b.value - a.value);
}

/** An untrained skill is 0. */
export function scoreIn(scores: readonly { name: string; value: number }[], skill: string): number {
  return scores.find(({ name }) => name === skill)?.value ?? 0;
}

export interface SkillBonus {
  skill: string;
  amount: number;
}

/** Reads text such as "+1 STUDY", whatever its case and spacing. */
export function parseSkillBonus(text: string): SkillBonus | null {
  const [, amount, skill] = /^\+?\s*([1-9])\s*(\p{L}.*)$/u.exec(text.trim()) ?? [];
  if (!amount || !skill) return null;
  return { skill: skill.toUpperCase(), amount: Number(amount) };
}

export function formatSkillBonus({ skill, amount }: SkillBonus): string {
  return `+${amount} ${skill}`;
}
