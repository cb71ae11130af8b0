import { z } from 'zod';
import { MAX_LENGTH } from '../../../../../rules/limits';
import type { SignedInContext } from '../../../platform/context';
import { assertVersion, paragraphs, parseInput } from '../../../platform/validation';
import { characterName } from '../character-name';
import type { Character } from '../character.type';
import { changeOwnSheet } from './change-own-sheet';

const nameSchema = z.object({ name: characterName });
const notesSchema = z.object({ notes: paragraphs(MAX_LENGTH.characterNotes) });

export function renameCharacter(
  context: SignedInContext,
  id: string,
  name: string,
): Promise<Character> {
  return changeOwnSheet(context, id, () => ({
    type: 'rename',
    ...parseInput(nameSchema, { name }),
  }));
}

export function saveNotes(
  context: SignedInContext,
  id: string,
  notes: string,
  expectedVersion?: number | null,
): Promise<Character> {
  return changeOwnSheet(context, id, (character) => {
    assertVersion(character.notesVersion, expectedVersion, 'notesChanged');
    return { type: 'saveNotes', ...parseInput(notesSchema, { notes }) };
  });
}
