import { Any, type EntityManager } from 'typeorm';
import { clamp, counterLimits, COUNTERS } from '../../../../../rules/sheet/counters';
import type { Actor, SignedInContext } from '../../../platform/context';
import { Topic } from '../../../platform/events/broadcasts';
import { DomainEvent } from '../../../platform/events/domain-events';
import { fieldChanges } from '../../../platform/field-changes';
import { CharacterEntity } from '../character.entity';
import type { Character } from '../character.type';
import { lockOwnCharacter } from '../lock-own-character';
import { assertTextLimitsKept } from '../storage-limits';
import { sheetOf, toCharacter } from '../to-character';
import { recordChange } from './record-history';
import { LARGE_COLUMNS, type ChangeKind, type Patch } from './sheet-change.entity';

export interface CharacterChange {
  context: Actor;
  before: CharacterEntity;
  after: CharacterEntity;
}

export const characterChanged = new DomainEvent<CharacterChange>('characterChanged');
export const sheetChanges = new Topic<{ characterId: string }>('sheetChanged');

/** In id order, so that two transactions with several in common cannot deadlock. */
export function lockCharacters(
  transaction: EntityManager,
  ids: string[],
): Promise<CharacterEntity[]> {
  return transaction.find(CharacterEntity, {
    where: { id: Any(ids) },
    order: { id: 'ASC' },
    lock: { mode: 'for_no_key_update' },
  });
}

export function isSameValue(a: unknown, b: unknown): boolean {
  return fieldChanges({ value: a }, { value: b }).length === 0;
}

/** A character that is already over a storage limit can still be played, and made smaller. */
function hasGrown(before: Patch, after: Patch): boolean {
  const bytesOf = (patch: Patch): number =>
    Buffer.byteLength(JSON.stringify(LARGE_COLUMNS.map((column) => patch[column])));
  return bytesOf(after) > bytesOf(before);
}

/** The one way that a locked character changes: counters are held to their limits, and history is kept. */
export async function writeChange(
  context: Actor,
  transaction: EntityManager,
  before: CharacterEntity,
  kind: ChangeKind,
  patch: Patch,
): Promise<CharacterEntity> {
  const after = { ...before, ...patch };
  const limits = counterLimits(sheetOf(after));
  for (const counter of COUNTERS) after[counter] = clamp(after[counter], limits[counter]);

  const columns = [...new Set([...Object.keys(patch), ...COUNTERS])] as (keyof Patch)[];
  const changed = columns.filter((column) => !isSameValue(before[column], after[column]));
  if (changed.length === 0) return before;
  const pick = (row: CharacterEntity): Patch =>
    Object.fromEntries(changed.map((column) => [column, row[column]]));

  const characterId = before.id;
  if (changed.includes('notes')) after.notesVersion += 1;
  await transaction.update(CharacterEntity, characterId, {
    ...pick(after),
    notesVersion: after.notesVersion,
  });
  if (hasGrown(pick(before), pick(after))) await assertTextLimitsKept(transaction, after);
  await recordChange(transaction, {
    characterId,
    actorId: context.viewer.id,
    kind,
    before: pick(before),
    after: pick(after),
  });
  await sheetChanges.publish(transaction, { characterId });
  await context.domainEvents.emit(transaction, characterChanged, { context, before, after });
  return after;
}

/** The frame of a change that only a character's own player can make. */
export function changeOwnSheet(
  context: SignedInContext,
  id: string,
  kind: ChangeKind,
  patchOf: (character: CharacterEntity, transaction: EntityManager) => Patch | Promise<Patch>,
): Promise<Character> {
  return context.db.transaction(async (transaction) => {
    const character = await lockOwnCharacter(transaction, context.viewer, {
      id,
      field: 'characterId',
    });
    return toCharacter(
      await writeChange(
        context,
        transaction,
        character,
        kind,
        await patchOf(character, transaction),
      ),
    );
  });
}
