import type { Change } from '../../../../../rules/sheet/commands/change';
import { isUndoable } from '../../../../../rules/sheet/commands/undo';
import type { SignedInContext } from '../../../platform/context';
import { isUuid } from '../../../platform/ids';
import type { Character } from '../character.type';
import { lockAdjustableCharacter } from './lock-adjustable-character';
import { toCharacter } from '../to-character';
import { readWholeChange } from './history';
import { refusalFor } from './refusals';
import { SheetChangeEntity } from './sheet-change.entity';
import { writeChange } from './write-change';

/** A character's player may undo anyone's change. Other people may undo only their own. */
export function mayUndo(entry: SheetChangeEntity, ownerId: string, userId: string): boolean {
  return (
    !entry.isUndone &&
    !entry.isTrimmed &&
    isUndoable(entry.kind) &&
    (ownerId === userId || entry.actorId === userId)
  );
}

export function undoChange(
  context: SignedInContext,
  characterId: string,
  id: string,
): Promise<Character> {
  return context.db.transaction(async (transaction) => {
    const character = await lockAdjustableCharacter(transaction, context, characterId);
    const entry =
      isUuid(id) && (await transaction.findOneBy(SheetChangeEntity, { id, characterId }));
    if (!entry || !mayUndo(entry, character.ownerId, context.viewer.id))
      throw refusalFor({ reason: 'cannotUndo' });

    // If no large column changed, the entry's own two sides are already complete.
    const { before, after } = (await readWholeChange(transaction, entry)) ?? (entry as Change);
    const change = { kind: entry.kind, before, after };
    await transaction.update(SheetChangeEntity, id, { isUndone: true });
    return toCharacter(
      await writeChange(context, transaction, character, { type: 'undo', change }),
    );
  });
}
