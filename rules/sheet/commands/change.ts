import type { CharacterSheet } from '../character-sheet';

export type ChangeKind =
  | 'COUNTER'
  | 'OUTCOME'
  | 'TRANSFER'
  | 'REST'
  | 'NAME'
  | 'NOTES'
  | 'FOLLOWERS'
  | 'INVENTORY'
  | 'PORTRAIT'
  | 'LEVEL'
  | 'AWARD'
  | 'REROLL'
  | 'NEW_SESSION'
  | 'UNDO'
  | 'REDO';

/** A patch holds new values for some of a sheet's fields. The origin never changes. */
export type Patch = Partial<Omit<CharacterSheet, 'origin'>>;

/** A change records what one command did. Both sides hold only the fields that differ. */
export interface Change {
  kind: ChangeKind;
  before: Patch;
  after: Patch;
}

export function fieldsOf(patch: Patch): (keyof Patch)[] {
  return Object.keys(patch) as (keyof Patch)[];
}

/** Compares two JSON values. The order of keys is ignored, because storage does not keep it. */
export function isSameValue(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (!isListOrObject(a) || !isListOrObject(b)) return false;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => isSameValue(a[key], b[key]));
}

function isListOrObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}
