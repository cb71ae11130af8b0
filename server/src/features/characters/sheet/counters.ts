import type { EntityManager } from 'typeorm';
import type { Counter } from '../../../../../rules/sheet/counters';
import { HARM_HEALED_PER_DAY, HARM_WHEN_DOWNED } from '../../../../../rules/play';
import type { SignedInContext } from '../../../platform/context';
import { isUuid } from '../../../platform/ids';
import { invalid, Refusal } from '../../../platform/refusal';
import type { CharacterEntity } from '../character.entity';
import type { Tables } from '../character.policy';
import type { Character } from '../character.type';
import { sheetOf, toCharacter } from '../to-character';
import type { Patch } from './sheet-change.entity';
import { changeOwnSheet, lockCharacters, writeChange } from './write-change';

export type HarmTrack = 'physicalHarm' | 'spiritualHarm';
export type AdjustableCounter = Exclude<Counter, 'experience'>;

/** Locks a character for its player, or for the game master of a table where it sits. */
export async function lockInPlay(
  transaction: EntityManager,
  { viewer }: SignedInContext,
  tables: Tables,
  id: string,
): Promise<CharacterEntity> {
  const [character] = await lockCharacters(transaction, [id].filter(isUuid));
  if (
    character &&
    (character.ownerId === viewer.id || (await tables.runsTableWith(transaction, viewer.id, id)))
  )
    return character;
  throw new Refusal({ code: 'NOT_FOUND', field: 'characterId', messageKey: 'characterNotFound' });
}

export function adjustCounter(
  context: SignedInContext,
  tables: Tables,
  {
    characterId,
    counter,
    by,
    track = 'physicalHarm',
  }: { characterId: string; counter: AdjustableCounter; by: number; track?: HarmTrack },
): Promise<Character> {
  return context.db.transaction(async (transaction) => {
    const character = await lockInPlay(transaction, context, tables, characterId);
    if (counter === 'money' && character.ownerId !== context.viewer.id)
      throw new Refusal({ code: 'FORBIDDEN', messageKey: 'notOwner' });
    const value = character[counter] + by;
    if (value < 0 && (counter === 'money' || counter === 'narrativeControl'))
      throw invalid('by', 'notEnough');

    const patch: Patch = { [counter]: value };
    if (counter === 'hp' && character.hp > 0 && value <= 0)
      patch[track] = character[track] + HARM_WHEN_DOWNED;
    return toCharacter(await writeChange(context, transaction, character, 'COUNTER', patch));
  });
}

/** A night's rest: all HP, and a day's healing on the worse track. */
export function rest(context: SignedInContext, characterId: string): Promise<Character> {
  return changeOwnSheet(context, characterId, 'REST', (character) => {
    const track: HarmTrack =
      character.spiritualHarm > character.physicalHarm ? 'spiritualHarm' : 'physicalHarm';
    return { hp: sheetOf(character).maxHp, [track]: character[track] - HARM_HEALED_PER_DAY };
  });
}
