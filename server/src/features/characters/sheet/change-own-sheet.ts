import type { EntityManager } from 'typeorm';
import type { Command } from '../../../../../rules/sheet/commands/command';
import type { SignedInContext } from '../../../platform/context';
import type { CharacterEntity } from '../character.entity';
import type { Character } from '../character.type';
import { lockOwnCharacter } from '../lock-own-character';
import { toCharacter } from '../to-character';
import { writeChange } from './write-change';

type MakeCommand = (
  character: CharacterEntity,
  transaction: EntityManager,
) => Command | Promise<Command>;

/** Locks one of the viewer's own characters, applies a command to it, and returns the result. */
export function changeOwnSheet(
  context: SignedInContext,
  id: string,
  makeCommand: MakeCommand,
): Promise<Character> {
  return context.db.transaction(async (transaction) => {
    const character = await lockOwnCharacter(transaction, context.viewer, {
      id,
      field: 'characterId',
    });
    const command = await makeCommand(character, transaction);
    return toCharacter(await writeChange(context, transaction, character, command));
  });
}
