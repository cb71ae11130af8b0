// Mechanics stand for an entry's text. These functions give each kind of entry the same shape, so
// that an edit of the text can be noticed.
import type { HasMechanics } from '../../../../../rules/mechanics';

export interface EntryText extends HasMechanics {
  kind: 'ability' | 'class' | 'subclass' | 'feature' | 'item';
  name: string;
  text: string;
}

type Entry<Text> = HasMechanics & { name: string } & Text;

export function abilityText({ name, effect, mechanics }: Entry<{ effect: string }>): EntryText {
  return { kind: 'ability', name, text: effect, mechanics };
}

export function classText(entry: Entry<{ classFeature: string }>): EntryText {
  const { name, classFeature, mechanics } = entry;
  return { kind: 'class', name, text: classFeature, mechanics };
}

export function subclassText(entry: Entry<{ featureDescription: string }>): EntryText {
  const { name, featureDescription, mechanics } = entry;
  return { kind: 'subclass', name, text: featureDescription, mechanics };
}

export function featureText(entry: Entry<{ description: string }>): EntryText {
  const { name, description, mechanics } = entry;
  return { kind: 'feature', name, text: description, mechanics };
}

/** An item's rules can be in either of its texts. */
export function itemText(
  entry: Entry<{ description: string; otherDetails?: string | null }>,
): EntryText {
  const { name, description, otherDetails, mechanics } = entry;
  return { kind: 'item', name, text: `${description}\n${otherDetails ?? ''}`, mechanics };
}
