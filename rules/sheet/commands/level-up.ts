import { numbersOf, type AbilityCopy, type CharacterSheet } from '../character-sheet';
import { canLevelUp, HP_PER_LEVEL } from '../levels';
import { findByName } from '../names';
import { type CatalogSkill, findSkillOnSheet, MAX_SKILL, scoreIn } from '../skills';
import type { Patch } from './change';
import type { LevelChoices, Obstacle } from './command';

/** Titles, features and the subclass's stat are derived from the level, so they are not stored. */
export function levelUp(
  sheet: CharacterSheet,
  choices: LevelChoices,
  catalogSkills: readonly CatalogSkill[],
): Patch | Obstacle {
  if (choices.fromLevel !== sheet.level) return { reason: 'levelChanged' };
  if (!canLevelUp(sheet)) return { reason: 'cannotLevelUp' };

  // A character can still raise a skill of its own that the catalog has since lost.
  const { skills } = numbersOf(sheet);
  const skill =
    findByName(skills, choices.skill)?.name ??
    findSkillOnSheet(catalogSkills, skills, choices.skill)?.name;
  if (!skill) return { reason: 'unknownSkill', name: choices.skill };
  if (scoreIn(skills, skill) >= MAX_SKILL) return { reason: 'skillAtMaximum', max: MAX_SKILL };

  const abilities = swapAbility(sheet, choices);
  if ('reason' in abilities) return abilities;
  return {
    level: sheet.level + 1,
    hp: sheet.hp + HP_PER_LEVEL,
    skillPoints: [...sheet.skillPoints, skill],
    abilities,
  };
}

function swapAbility(
  { abilities, origin }: CharacterSheet,
  { giveUp, learn }: LevelChoices,
): AbilityCopy[] | Obstacle {
  if (!giveUp && !learn) return abilities;
  const givenUp = findByName(abilities, giveUp ?? '');
  const learnt = findByName(origin.characterClass.abilities, learn ?? '');
  if (!givenUp) return { reason: 'cannotGiveUpAbility' };
  if (!learnt || findByName(abilities, learnt.name)) return { reason: 'cannotLearnAbility' };
  return abilities.map((ability) => (ability === givenUp ? learnt : ability));
}
