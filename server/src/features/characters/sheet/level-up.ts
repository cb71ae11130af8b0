import type { LevelChoices } from '../../../../../rules/sheet/commands/command';
import type { SignedInContext } from '../../../platform/context';
import { readSkills } from '../../catalog/read-catalog';
import type { Character } from '../character.type';
import { changeOwnSheet } from './change-own-sheet';

export function levelUp(
  context: SignedInContext,
  id: string,
  choices: LevelChoices,
): Promise<Character> {
  return changeOwnSheet(context, id, async (_character, transaction) => {
    return { type: 'levelUp', choices, catalogSkills: await readSkills(transaction) };
  });
}
