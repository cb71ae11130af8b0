import { deriveSheet } from '../../../../rules/sheet';
import type { CharacterEntity } from './character.entity';
import type { Character } from './character.type';

/** A stored character with everything that the rules derive from it. */
export function toCharacter({ origin, ...stored }: CharacterEntity): Character {
  return {
    ...stored,
    ...deriveSheet(origin, stored.level),
    className: origin.characterClass.name,
    emblem: origin.characterClass.emblem,
    classFeature: origin.characterClass.feature,
    subclassName: origin.subclass.name,
    subclassFeature: origin.subclass.feature,
    backgroundName: origin.background.name,
  };
}
