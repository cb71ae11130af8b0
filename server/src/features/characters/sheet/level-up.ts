import { canLevelUp } from '../../../../../rules/sheet/levels';
import { MAX_SKILL, scoreIn } from '../../../../../rules/sheet/skills';
import type { SignedInContext } from '../../../platform/context';
import { invalid, Refusal } from '../../../platform/refusal';
import type { AbilityText } from '../../catalog/ability.type';
import { findByName } from '../../catalog/editing/names';
import { readSkills } from '../../catalog/read-catalog';
import type { CharacterEntity } from '../character.entity';
import type { Character } from '../character.type';
import { sheetOf } from '../to-character';
import type { LevelUpInput } from './sheet.type';
import { changeOwnSheet } from './write-change';

/** Titles, features and the subclass's stat follow from the level, and need no writing. */
export function levelUp(
  context: SignedInContext,
  id: string,
  input: LevelUpInput,
): Promise<Character> {
  return changeOwnSheet(context, id, 'LEVEL', async (character, transaction) => {
    const { level, hp, skillPoints } = character;
    if (input.fromLevel !== level)
      throw new Refusal({ code: 'CONFLICT', field: 'fromLevel', messageKey: 'levelChanged' });
    if (!canLevelUp(character)) throw new Refusal({ code: 'INVALID', messageKey: 'cannotLevelUp' });

    const { skills } = sheetOf(character);
    const skill = findByName([...skills, ...(await readSkills(transaction))], input.skill)?.name;
    if (!skill) throw invalid('skill', 'unknownSkill', { name: input.skill });
    if (scoreIn(skills, skill) >= MAX_SKILL)
      throw invalid('skill', 'skillAtMost', { max: MAX_SKILL });
    return {
      level: level + 1,
      hp: hp + 1,
      skillPoints: [...skillPoints, skill],
      abilities: swapped(character, input),
    };
  });
}

function swapped(
  { abilities, origin }: CharacterEntity,
  { giveUp, learn }: LevelUpInput,
): AbilityText[] {
  if (!giveUp && !learn) return abilities;
  const old = findByName(abilities, giveUp ?? '');
  const learnt = findByName(origin.characterClass.abilities, learn ?? '');
  if (!old) throw invalid('giveUp', 'invalid');
  if (!learnt || findByName(abilities, learnt.name)) throw invalid('learn', 'invalid');
  return abilities.map((ability) => (ability === old ? learnt : ability));
}
