import { z } from 'zod';
import { MAX_LENGTH } from '../../../../../rules/limits';
import type { SignedInContext } from '../../../platform/context';
import { line, notBlank, parseInput } from '../../../platform/validation';
import type { Character } from '../character.type';
import { changeOwnSheet } from './change-own-sheet';

export const followerName = notBlank(line(MAX_LENGTH.label));

const followerSchema = z.object({ name: followerName });

export function addFollower(
  context: SignedInContext,
  id: string,
  name: string,
): Promise<Character> {
  return changeOwnSheet(context, id, () => ({
    type: 'addFollower',
    ...parseInput(followerSchema, { name }),
  }));
}

export function removeFollower(
  context: SignedInContext,
  id: string,
  name: string,
): Promise<Character> {
  return changeOwnSheet(context, id, () => ({ type: 'removeFollower', name }));
}
