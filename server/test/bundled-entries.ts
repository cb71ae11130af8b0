import { actionsOfCharacter, type Action } from '../../rules/effects/actions';
import type { CarriedItem, CharacterSheet } from '../../rules/sheet/character-sheet';
import { MAX_LEVEL } from '../../rules/sheet/levels';
import { bundledClasses } from '../content/bundled-classes';
import type { ClassContent, SubclassContent } from '../content/content-types';

/** A character that has everything of its class at once, which no real one could. */
function sheetWithEverything(content: ClassContent, subclass: SubclassContent): CharacterSheet {
  const inventory = content.startingItems.map((item) => {
    return { ...item, id: item.name, usesLeft: item.uses ?? null } as CarriedItem;
  });
  const origin = {
    characterClass: { ...content, feature: content.classFeature },
    subclass: { ...subclass, feature: subclass.featureDescription },
  };
  const sheet = { origin, inventory, abilities: content.abilities, level: MAX_LEVEL };
  return sheet as unknown as CharacterSheet;
}

/** Lists every bundled ability, feature and item as the action that the table offers for it. */
export function bundledActions(): Action[] {
  const actions = bundledClasses
    .flatMap((content) => content.subclasses.map((each) => sheetWithEverything(content, each)))
    .flatMap(actionsOfCharacter)
    .filter(({ name }) => name !== '');
  return [...new Map(actions.map((action) => [action.name, action])).values()];
}
