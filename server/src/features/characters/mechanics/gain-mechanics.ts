// A copy that was made before mechanics existed gains the bundled ones, if its name and text are
// still the bundled ones. A copy that has mechanics, or an explicit null, is left alone.
import type { HasMechanics } from '../../../../../rules/mechanics';
import type { AbilityCopy, ItemCopy, Origin } from '../../../../../rules/sheet/character-sheet';
import {
  abilityText,
  classText,
  featureText,
  itemText,
  subclassText,
  type EntryText,
} from '../../catalog/mechanics/entry-texts';
import { bundledMechanicsOf } from '../../catalog/mechanics/settle-mechanics';

/** A sheet has all of these, and one side of a change to it has some. */
interface Copies {
  origin?: Origin;
  abilities?: AbilityCopy[];
  inventory?: ItemCopy[];
}

export function withBundledMechanics<Holder extends Copies>(holder: Holder): Holder {
  const { origin, abilities, inventory } = holder;
  return {
    ...holder,
    ...(origin && { origin: gainInOrigin(origin) }),
    ...(abilities && { abilities: abilities.map(gainInAbility) }),
    ...(inventory && { inventory: inventory.map(gainInItem) }),
  };
}

function gain<Copy extends HasMechanics>(copy: Copy, text: EntryText): Copy {
  const mechanics = copy.mechanics === undefined && bundledMechanicsOf(text);
  return mechanics ? { ...copy, mechanics } : copy;
}

function gainInAbility(ability: AbilityCopy): AbilityCopy {
  return gain(ability, abilityText(ability));
}

function gainInItem(item: ItemCopy): ItemCopy {
  return gain(item, itemText(item));
}

function gainInOrigin({ characterClass, subclass, background }: Origin): Origin {
  const {
    name,
    feature: classFeature,
    abilities,
    startingItems,
    levelProgression,
  } = characterClass;
  const featureDescription = subclass.feature;
  return {
    characterClass: {
      ...gain(characterClass, classText({ name, classFeature })),
      abilities: abilities.map(gainInAbility),
      startingItems: startingItems.map(gainInItem),
      levelProgression: levelProgression.map(({ feature, ...step }) => ({
        ...step,
        feature: feature && gain(feature, featureText(feature)),
      })),
    },
    subclass: gain(subclass, subclassText({ name: subclass.name, featureDescription })),
    background,
  };
}
