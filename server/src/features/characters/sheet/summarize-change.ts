import { fieldChanges, type FieldChange } from '../../../platform/field-changes';
import type { SheetChangeEntity, ShortPatch } from './sheet-change.entity';

/** Lists what a history entry changed. For a list, it shows only what was removed and added. */
export function summarizeChange({ before, after }: SheetChangeEntity): FieldChange[] {
  return fieldChanges(shownFields(before, after), shownFields(after, before));
}

function shownFields(side: ShortPatch, otherSide: ShortPatch): object {
  const shown: Record<string, unknown> = { ...side, notes: null, portraitId: null };
  const otherLists = listsOf(otherSide);
  for (const [field, list = []] of Object.entries(listsOf(side))) {
    shown[field] = without(list, otherLists[field] ?? []).join(', ');
  }
  return shown;
}

function listsOf({
  inventory,
  abilities,
  followers,
  skillPoints,
}: ShortPatch): Record<string, string[] | undefined> {
  return {
    inventory: inventory?.map(({ name, usesLeft }) =>
      usesLeft === null ? name : `${name} (${usesLeft})`,
    ),
    abilities: abilities?.map(({ name }) => name),
    followers,
    skillPoints,
  };
}

/** A list can hold the same text twice, so each of `others` removes only one copy. */
function without(list: string[], others: string[]): string[] {
  const remaining = [...list];
  for (const other of others) {
    const index = remaining.indexOf(other);
    if (index !== -1) remaining.splice(index, 1);
  }
  return remaining;
}
