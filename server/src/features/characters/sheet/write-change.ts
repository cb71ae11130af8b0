import { Any, type EntityManager } from 'typeorm';
import { applyCommand } from '../../../../../rules/sheet/commands/apply-command';
import type { Change, Patch } from '../../../../../rules/sheet/commands/change';
import type { Command } from '../../../../../rules/sheet/commands/command';
import type { Actor } from '../../../platform/context';
import { Topic } from '../../../platform/events/broadcasts';
import { DomainEvent } from '../../../platform/events/domain-events';
import { CharacterEntity } from '../character.entity';
import { assertTextLimitsKept } from '../storage-limits';
import { recordChange } from './record-history';
import { refusalFor } from './refusals';
import { LARGE_COLUMNS } from './sheet-change.entity';

export interface CharacterChange {
  context: Actor;
  before: CharacterEntity;
  after: CharacterEntity;
}

export const characterChanged = new DomainEvent<CharacterChange>('characterChanged');
export const sheetChanges = new Topic<{ characterId: string }>('sheetChanged');

/** Locks the rows in id order, so that two transactions that need the same ones cannot deadlock. */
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

/**
 * Applies a command to a character that the caller has locked, saves the result, and adds it to the
 * history. Every change to a sheet goes through here. It throws if the rules refuse the command.
 */
export async function writeChange(
  context: Actor,
  transaction: EntityManager,
  before: CharacterEntity,
  command: Command,
): Promise<CharacterEntity> {
  const result = applyCommand(before, command);
  if ('reason' in result) throw refusalFor(result);
  const { sheet, change } = result;
  if (!change) return before;

  const characterId = before.id;
  const notesVersion = before.notesVersion + ('notes' in change.after ? 1 : 0);
  const after = { ...before, ...sheet, notesVersion };
  await transaction.update(CharacterEntity, characterId, { ...change.after, notesVersion });
  // A character that is already over a storage limit can still be played, and made smaller.
  if (hasGrown(change)) await assertTextLimitsKept(transaction, after);
  await recordChange(transaction, { ...change, characterId, actorId: context.viewer.id });
  await sheetChanges.publish(transaction, { characterId });
  await context.domainEvents.emit(transaction, characterChanged, { context, before, after });
  return after;
}

function hasGrown({ before, after }: Change): boolean {
  const bytesOf = (patch: Patch): number =>
    Buffer.byteLength(JSON.stringify(LARGE_COLUMNS.map((column) => patch[column])));
  return bytesOf(after) > bytesOf(before);
}
