import { counterLimits, COUNTERS } from '../../../../../rules/sheet/counters';
import type { SignedInContext } from '../../../platform/context';
import { isUuid } from '../../../platform/ids';
import { Refusal } from '../../../platform/refusal';
import type { CharacterEntity } from '../character.entity';
import type { Tables } from '../character.policy';
import type { Character } from '../character.type';
import { sheetOf, toCharacter } from '../to-character';
import { lockInPlay } from './counters';
import { readWholeChange } from './history';
import {
  SheetChangeEntity,
  type ChangeKind,
  type Patch,
  type WholeChange,
} from './sheet-change.entity';
import { isSameValue, writeChange } from './write-change';

/** Undoing these would undo a session's record, or needs what is no longer kept. */
const FINAL_KINDS: ChangeKind[] = ['PORTRAIT', 'AWARD', 'REROLL', 'NEW_SESSION', 'UNDO'];

export function mayUndo(change: SheetChangeEntity, ownerId: string, userId: string): boolean {
  return (
    !change.isUndone &&
    !change.isTrimmed &&
    !FINAL_KINDS.includes(change.kind) &&
    (ownerId === userId || change.actorId === userId)
  );
}

export function undoChange(
  context: SignedInContext,
  tables: Tables,
  characterId: string,
  id: string,
): Promise<Character> {
  return context.db.transaction(async (transaction) => {
    const character = await lockInPlay(transaction, context, tables, characterId);
    const change =
      isUuid(id) && (await transaction.findOneBy(SheetChangeEntity, { id, characterId }));
    if (!change || !mayUndo(change, character.ownerId, context.viewer.id))
      throw conflict('cannotUndo');

    const whole = (await readWholeChange(transaction, change)) ?? (change as WholeChange);
    const patch = reversalOf(whole, character);
    assertCountersFit({ ...character, ...patch });
    await transaction.update(SheetChangeEntity, id, { isUndone: true });
    return toCharacter(await writeChange(context, transaction, character, 'UNDO', patch));
  });
}

/** Takes a counter's change back as a delta, so later ones stand. Anything else must be as it was left. */
function reversalOf({ before, after }: WholeChange, character: CharacterEntity): Patch {
  const patch = { ...before };
  for (const column of Object.keys(patch) as (keyof Patch)[]) {
    const counter = COUNTERS.find((known) => known === column);
    if (counter)
      patch[counter] = character[counter] + (before[counter] ?? 0) - (after[counter] ?? 0);
    else if (!isSameValue(character[column], after[column])) throw conflict('cannotUndo');
  }
  return patch;
}

/**
 * Clamping would make points appear or vanish. Every counter is checked, because undoing a level
 * lowers the limits of some that it did not change.
 */
function assertCountersFit(character: CharacterEntity): void {
  const limits = counterLimits(sheetOf(character));
  if (COUNTERS.some((counter) => character[counter] < 0 || character[counter] > limits[counter]))
    throw conflict('undoOutOfRange');
}

function conflict(messageKey: 'cannotUndo' | 'undoOutOfRange'): Refusal {
  return new Refusal({ code: 'CONFLICT', field: 'changeId', messageKey });
}
