import type { Mechanics } from '../../../../../rules/mechanics';
import { bundledClasses } from '../../../../content/bundled-classes';
import {
  abilityText,
  classText,
  featureText,
  itemText,
  subclassText,
  type EntryText,
} from './entry-texts';

function keyOf({ kind, name, text }: EntryText): string {
  return `${kind}\n${name}\n${text}`;
}

const bundledEntries = bundledClasses.flatMap((content) => [
  classText(content),
  ...content.subclasses.map(subclassText),
  ...content.abilities.map(abilityText),
  ...content.startingItems.map(itemText),
  ...content.levelProgression.flatMap(({ feature }) => (feature ? featureText(feature) : [])),
]);

const bundledByKey = new Map(bundledEntries.map((entry) => [keyOf(entry), entry.mechanics]));

/** Returns the mechanics of the bundled entry that has this very name and text. */
export function bundledMechanicsOf(entry: EntryText): Mechanics | null {
  return bundledByKey.get(keyOf(entry)) ?? null;
}

/**
 * Decides the mechanics of an entry that is being saved. If they were omitted, it keeps those of
 * the `earlier` entry with the same text, or else gains the bundled ones. So a program that knows
 * nothing of mechanics neither loses them, nor leaves them under a text that it has rewritten.
 */
export function settleMechanics(entry: EntryText, earlier: EntryText[]): Mechanics | null {
  if (entry.mechanics !== undefined) return entry.mechanics;
  const sameText = earlier.filter(({ text }) => text === entry.text);
  const unchanged = sameText.find(({ name }) => name === entry.name) ?? sameText[0];
  return unchanged ? (unchanged.mechanics ?? null) : bundledMechanicsOf(entry);
}
