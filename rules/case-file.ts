import { fold } from './text';

export const ENTRY_KINDS = [
  'PERSON',
  'PLACE',
  'CLUE',
  'CREATURE',
  'DEBT',
  'HANDOUT',
  'NOTE',
] as const;
export type EntryKind = (typeof ENTRY_KINDS)[number];

/** Matches `@Razor` and `@[Miss Ivy]`, but not the middle of an e-mail address. */
export const MENTION = /@\[([^[\]\n]{1,150})\]|(?<![\p{L}\p{N}])@([\p{L}\p{M}\p{N}]{1,150})/gu;

/** Later mentions in a text stay plain words. */
export const MAX_MENTIONS = 50;

/** A mention links to whatever has the same key. */
export function keyOfName(name: string): string {
  return fold(name).trim().replace(/\s+/g, ' ');
}

/** Returns the keys of the names that a text mentions. */
export function mentionsIn(text: string): string[] {
  const names = [...text.matchAll(MENTION)].map(([, long, short]) => long ?? short ?? '');
  return [...new Set(names.map(keyOfName))].slice(0, MAX_MENTIONS);
}

export function mentionOf(name: string): string {
  return /^[\p{L}\p{M}\p{N}]+$/u.test(name) ? `@${name}` : `@[${name.replace(/[[\]]/g, '')}]`;
}

/**
 * Settles an edit of a text that someone else may have changed since the editor read `base`. If
 * both changed it, both texts are kept, with a rule between them.
 */
export function keepBoth(texts: Record<'base' | 'stored' | 'edited', string>): string {
  const { base, stored, edited } = texts;
  if (stored === base || stored === edited) return edited;
  if (edited === base) return stored;
  // Two people who each add to the end need only their additions joined.
  if (base && stored.startsWith(base) && edited.startsWith(base))
    return `${stored}\n\n${edited.slice(base.length).trim()}`;
  return [stored, edited].filter(Boolean).join('\n\n---\n\n');
}
