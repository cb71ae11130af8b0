import { numbersOf, type CharacterSheet } from '../character-sheet';
import { counterLimits, COUNTERS, isCounter } from '../counters';
import { canLevelUp } from '../levels';
import { fieldsOf, isSameValue, type Change, type ChangeKind, type Patch } from './change';
import type { Obstacle } from './command';

/** An old portrait is not kept, and the rest belong to a session's or a campaign's record. */
const FINAL_KINDS: ChangeKind[] = [
  'PORTRAIT',
  'AWARD',
  'REROLL',
  'NEW_SESSION',
  'OUTCOME',
  'TRANSFER',
];

export function isUndoable(kind: ChangeKind): boolean {
  return !FINAL_KINDS.includes(kind);
}

/**
 * A counter is moved back by the amount that it moved, so later changes to it still count. Any
 * other field is restored only if nothing has changed it since.
 */
export function undo(sheet: CharacterSheet, { kind, before, after }: Change): Patch | Obstacle {
  if (!isUndoable(kind)) return { reason: 'cannotUndo' };

  // Undoing an undo takes a level again, and its experience may have been corrected meanwhile.
  if ((before.level ?? 0) > sheet.level && !canLevelUp(sheet)) return { reason: 'cannotLevelUp' };
  const patch = { ...before };
  for (const field of fieldsOf(before)) {
    if (isCounter(field)) {
      const moved = (after[field] ?? 0) - (before[field] ?? 0);
      patch[field] = sheet[field] - moved;
    } else if (!isSameValue(sheet[field], after[field])) {
      return { reason: 'cannotUndo' };
    }
  }
  // Clamping here would make points appear or vanish, so the undo is refused instead.
  return areCountersInRange({ ...sheet, ...patch }) ? patch : { reason: 'undoOutOfRange' };
}

/** Every counter is checked, because undoing a level can lower the limit of one that it left alone. */
function areCountersInRange(sheet: CharacterSheet): boolean {
  const limits = counterLimits(numbersOf(sheet));
  return COUNTERS.every((counter) => sheet[counter] >= 0 && sheet[counter] <= limits[counter]);
}
