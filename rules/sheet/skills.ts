import { fold, toPlainNotation } from '../text';
import { totalOf, type Modifier } from './modifiers';
import { findByName, type Named } from './names';

export const MAX_SKILL = 5;

export type SkillSource = 'CLASS' | 'SUBCLASS' | 'BACKGROUND' | 'LEVEL';

export interface SkillScore {
  name: string;
  value: number;
  parts: Modifier<SkillSource>[];
}

export interface SkillModifier extends Modifier<SkillSource> {
  skill: string;
}

/** Adds the modifiers up into one score for each skill, with the best score first. */
export function totalSkills(modifiers: readonly SkillModifier[]): SkillScore[] {
  const partsBySkill = new Map<string, Modifier<SkillSource>[]>();
  for (const { skill, source, amount } of modifiers) {
    const parts = partsBySkill.get(skill) ?? [];
    const sameSource = parts.find((part) => part.source === source);
    if (sameSource) sameSource.amount += amount;
    else parts.push({ source, amount });
    partsBySkill.set(skill, parts);
  }
  return [...partsBySkill]
    .map(([name, parts]) => ({ name, value: Math.min(MAX_SKILL, totalOf(parts)), parts }))
    .sort((a, b) => b.value - a.value);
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
  const [, amount, skill] = /^\+?\s*([1-9])\s*(\p{L}.*)$/u.exec(toPlainNotation(text)) ?? [];
  if (!amount || !skill) return null;
  return { skill: skill.toUpperCase(), amount: Number(amount) };
}

export function formatSkillBonus({ skill, amount }: SkillBonus): string {
  return `+${amount} ${skill}`;
}

export interface CatalogSkill extends Named {
  formerNames: readonly string[];
}

/**
 * Returns the catalog's skills under the names that one sheet knows them by. A sheet keeps the name
 * that a skill had when it was made, and must not list the renamed skill as a second one.
 */
export function asNamedOnSheet<Skill extends CatalogSkill>(
  catalog: readonly Skill[],
  scores: readonly Named[],
): Skill[] {
  const onSheet = new Set(scores.map(({ name }) => name));
  const taken = new Set(catalog.map(({ name }) => name));
  return catalog.map((skill) => {
    const former = skill.formerNames.find((name) => onSheet.has(name) && !taken.has(name));
    if (!former || onSheet.has(skill.name)) return skill;
    taken.add(former);
    return { ...skill, name: former };
  });
}

/** Finds a catalog skill by its present or a former name, and returns it as the sheet names it. */
export function findSkillOnSheet<Skill extends CatalogSkill>(
  catalog: readonly Skill[],
  scores: readonly Named[],
  name: string,
): Skill | undefined {
  const folded = fold(name);
  const skill =
    findByName(catalog, name) ??
    catalog.find(({ formerNames }) => formerNames.some((former) => fold(former) === folded));
  return skill && asNamedOnSheet(catalog, scores)[catalog.indexOf(skill)];
}
