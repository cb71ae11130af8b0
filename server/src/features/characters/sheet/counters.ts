import type { EntityManager } from 'typeorm';
import { COUNTERS, type Counter } from '../../../../../rules/counters';
import { HARM_HEALED_PER_DAY, HARM_WHEN_DOWNED } from '../../../../../rules/play';
import type { SignedInContext } from '../../../platform/context';
import { isUuid } from '../../../platform/ids';
import { invalid, Refusal } from '../../../platform/refusal';
import type { CharacterEntity } from '../character.entity';
import type { Tables } from '../character.policy';
import type { Character } from '../character.type';
import { sheetOf, toCharacter } from '../to-character';
import { SheetChangeEntity, type ChangeKind, type Patch } from './sheet-change.entity';
import { changeOwnSheet, isSameValue, lockCharacters, writeChange } from './write-change';

export type HarmTrack = 'physicalHarm' | 'spiritualHarm';
export type AdjustableCounter = Exclude<Counter, 'experience'>;

/** Undoing these would undo a session's record, or needs what is no longer kept. */
const FINAL_KINDS: ChangeKind[] = ['PORTRAIT', 'AWARD', 'REROLL', 'NEW_SESSION', 'UNDO'];

/** Locks a character for its player, or for the game master of a table where it sits. */
async function lockInPlay(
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

export function mayUndo(change: SheetChangeEntity, ownerId: string, userId: string): boolean {
  return (
    !change.isUndone &&
    !FINAL_KINDS.includes(change.kind) &&
    (ownerId === userId || change.actorId === userId)
  );
}

/** Takes a counter's change back as a delta, so later ones stand. Anything else must be as it was left. */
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
    const refusal = new Refusal({ code: 'CONFLICT', field: 'changeId', messageKey: 'cannotUndo' });
    if (!change || !mayUndo(change, character.ownerId, context.viewer.id)) throw refusal;

    const patch = { ...change.before };
    for (const column of Object.keys(patch) as (keyof Patch)[]) {
      const counter = COUNTERS.find((known) => known === column);
      if (counter)
        patch[counter] =
          character[counter] + (change.before[counter] ?? 0) - (change.after[counter] ?? 0);
      else if (!isSameValue(character[column], change.after[column])) throw refusal;
    }
    await transaction.update(SheetChangeEntity, id, { isUndone: true });
    return toCharacter(await writeChange(context, transaction, character, 'UNDO', patch));
  });
}
