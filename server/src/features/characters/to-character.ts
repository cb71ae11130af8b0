import { numbersOf } from '../../../../rules/sheet/character-sheet';
import type { CharacterEntity } from './character.entity';
import type { Character } from './character.type';

/** Adds everything that the rules derive to a stored character. */
export function toCharacter(stored: CharacterEntity): Character {
  const { origin } = stored;
  return {
    ...stored,
    ...numbersOf(stored),
    stored,
    className: origin.characterClass.name,
    emblem: origin.characterClass.emblem,
    classFeature: origin.characterClass.feature,
    subclassName: origin.subclass.name,
    subclassFeature: origin.subclass.feature,
    backgroundName: origin.background.name,
  };
}
