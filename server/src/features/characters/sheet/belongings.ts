import { z } from 'zod';
import { parseDice } from '../../../../../rules/dice/dice-notation';
import { MAX_LENGTH } from '../../../../../rules/limits';
import { FOLLOWERS_SKILL, MAX_INVENTORY } from '../../../../../rules/play';
import { rollDice } from '../../../../../rules/dice/rolls';
import { scoreIn } from '../../../../../rules/sheet/skills';
import type { SignedInContext } from '../../../platform/context';
import { fairDie } from '../../../platform/die';
import { invalid, Refusal } from '../../../platform/refusal';
import {
  assertVersion,
  line,
  notBlank,
  paragraphs,
  parseInput,
} from '../../../platform/validation';
import { findByName } from '../../catalog/editing/names';
import { itemSchema } from '../../catalog/editing/record-schemas';
import { readItems } from '../../catalog/read-catalog';
import type { CharacterEntity } from '../character.entity';
import type { Character } from '../character.type';
import { carry, copyItem, type CarriedItem } from '../origin';
import { sheetOf } from '../to-character';
import { changeOwnSheet } from './write-change';

export const characterName = notBlank(line(MAX_LENGTH.characterName), 'characterNameRequired');
export const followerName = notBlank(line(MAX_LENGTH.label));

export function renameCharacter(
  context: SignedInContext,
  id: string,
  name: string,
): Promise<Character> {
  return changeOwnSheet(context, id, 'NAME', () =>
    parseInput(z.object({ name: characterName }), { name }),
  );
}

export function saveNotes(
  context: SignedInContext,
  id: string,
  notes: string,
  expectedVersion?: number | null,
): Promise<Character> {
  return changeOwnSheet(context, id, 'NOTES', (character) => {
    assertVersion(character.notesVersion, expectedVersion, 'notesChanged');
    return parseInput(z.object({ notes: paragraphs(MAX_LENGTH.characterNotes) }), { notes });
  });
}

export function addFollower(
  context: SignedInContext,
  id: string,
  typed: string,
): Promise<Character> {
  return changeOwnSheet(context, id, 'FOLLOWERS', (character) => {
    const { name } = parseInput(z.object({ name: followerName }), { name: typed });
    const max = scoreIn(sheetOf(character).skills, FOLLOWERS_SKILL);
    if (character.followers.includes(name)) throw invalid('name', 'nameTaken');
    if (character.followers.length >= max) throw invalid('name', 'tooManyFollowers', { max });
    return { followers: [...character.followers, name] };
  });
}

export function removeFollower(
  context: SignedInContext,
  id: string,
  name: string,
): Promise<Character> {
  return changeOwnSheet(context, id, 'FOLLOWERS', ({ followers }) => ({
    followers: followers.filter((other) => other !== name),
  }));
}

/** A name from the game data brings that item's numbers. Any other is simply a thing to carry. */
export function addItem(context: SignedInContext, id: string, name: string): Promise<Character> {
  return changeOwnSheet(context, id, 'INVENTORY', async ({ inventory }, transaction) => {
    if (inventory.length >= MAX_INVENTORY) throw invalid('name', 'tooMany', { max: MAX_INVENTORY });
    const known = findByName(await readItems(transaction), name);
    return {
      inventory: [
        ...inventory,
        carry(known ? copyItem(known) : parseInput(itemSchema([]), { name })),
      ],
    };
  });
}

export function carriedItem({ inventory }: CharacterEntity, itemId: string): CarriedItem {
  const item = inventory.find(({ id }) => id === itemId);
  if (!item)
    throw new Refusal({ code: 'NOT_FOUND', field: 'itemId', messageKey: 'recordNotFound' });
  return item;
}

export function dropItem(context: SignedInContext, id: string, itemId: string): Promise<Character> {
  return changeOwnSheet(context, id, 'INVENTORY', (character) => {
    const item = carriedItem(character, itemId);
    return { inventory: character.inventory.filter((other) => other !== item) };
  });
}

export function useItem(
  context: SignedInContext,
  id: string,
  itemId: string,
  healsSelf: boolean,
): Promise<Character> {
  return changeOwnSheet(context, id, 'INVENTORY', (character) => {
    const item = carriedItem(character, itemId);
    if (item.usesLeft === 0) throw invalid('itemId', 'noUsesLeft');
    const used = { ...item, usesLeft: item.usesLeft && item.usesLeft - 1 };
    const healing = healsSelf ? parseDice(item.healAmount ?? '') : null;
    return {
      inventory: character.inventory.map((other) => (other === item ? used : other)),
      hp: character.hp + (healing ? Math.max(0, rollDice(fairDie, healing).total) : 0),
    };
  });
}
