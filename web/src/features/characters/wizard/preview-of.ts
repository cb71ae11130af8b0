import { FIRST_LEVEL } from '../../../../../rules/sheet/levels';
import { deriveSheet } from '../../../../../rules/sheet/sheet';
import type { SheetView } from '../sheet/sheet-view';
import type { Choices } from './draft';

/** Builds the sheet that these choices would make, with the same rules as the server. */
export function previewOf({
  characterClass,
  subclass,
  background,
  abilities,
  name,
}: Choices): SheetView | null {
  if (!characterClass) return null;
  const bonus = subclass?.skillIncrease;
  const sheet = deriveSheet({
    characterClass: { ...characterClass, classSkill: characterClass.classSkill?.name ?? null },
    subclass: {
      // The stat increase comes at a higher level than the wizard creates.
      statIncrease: null,
      skillIncrease: bonus ? { skill: bonus.skill.name, amount: bonus.amount } : null,
    },
    background: background && {
      ...background,
      skills: background.skills.map((skill) => skill.name),
    },
  });

  return {
    ...sheet,
    name,
    abilities,
    level: FIRST_LEVEL,
    experience: 0,
    hp: sheet.maxHp,
    money: characterClass.startingMoney,
    emblem: characterClass.emblem,
    portraitUrl: null,
    className: characterClass.name,
    classFeature: characterClass.classFeature,
    subclassName: subclass?.name ?? '',
    subclassFeature: subclass?.featureDescription ?? '',
    backgroundName: background?.name ?? '',
  };
}
