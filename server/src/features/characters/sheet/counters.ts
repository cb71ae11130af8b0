import type { Command } from '../../../../../rules/sheet/commands/command';
import type { SignedInContext } from '../../../platform/context';
import { Refusal } from '../../../platform/refusal';
import type { Character } from '../character.type';
import { lockAdjustableCharacter } from './lock-adjustable-character';
import { toCharacter } from '../to-character';
import { changeOwnSheet } from './change-own-sheet';
import { writeChange } from './write-change';

type Adjustment = Extract<Command, { type: 'adjustHp' | 'adjustCounter' }>;

/** A game master can adjust HP, harm and Narrative Control. Only the player can adjust money. */
export function adjustSheet(
  context: SignedInContext,
  characterId: string,
  adjustment: Adjustment,
): Promise<Character> {
  return context.db.transaction(async (transaction) => {
    const character = await lockAdjustableCharacter(transaction, context, characterId);
    const isMoney = adjustment.type === 'adjustCounter' && adjustment.counter === 'money';
    if (isMoney && character.ownerId !== context.viewer.id)
      throw new Refusal({ code: 'FORBIDDEN', messageKey: 'notOwner' });
    return toCharacter(await writeChange(context, transaction, character, adjustment));
  });
}

export function rest(context: SignedInContext, characterId: string): Promise<Character> {
  return changeOwnSheet(context, characterId, () => ({ type: 'rest' }));
}
