import type { EntityManager } from 'typeorm';
import type { Command } from '../../../../rules/sheet/commands/command';
import type { SignedInContext } from '../../platform/context';
import { Refusal } from '../../platform/refusal';
import type { CharacterEntity } from '../characters/character.entity';
import { writeChange } from '../characters/sheet/write-change';
import {
  assertUnfinished,
  lockSession,
  type LockRequest,
} from '../game-sessions/access/lock-game-session';
import type { Place, TableAsSeen } from '../tables/places';
import { readState, saveState } from '../tables/table-state';

export interface TableWithParty extends TableAsSeen {
  /** The seated characters. At a locked table these are only those that were locked. */
  party: CharacterEntity[];
}

export interface LockedTable extends TableWithParty {
  context: SignedInContext;
  transaction: EntityManager;
}

export type TableRequest = Pick<LockRequest, 'id' | 'capability' | 'withParty'>;

/**
 * Locks the table of an unfinished session, checks the viewer's access, and runs `work`. If that
 * replaces `table.state`, the new state is saved.
 */
export function atTable<Result>(
  context: SignedInContext,
  request: TableRequest,
  work: (table: LockedTable) => Result | Promise<Result>,
): Promise<Result> {
  const { db, viewer } = context;
  return db.transaction(async (transaction) => {
    const { session, party } = await lockSession(transaction, viewer, {
      ...request,
      purpose: 'play',
    });
    assertUnfinished(session);
    const state = await readState(transaction, session, { forUpdate: true });
    const table = { context, transaction, session, state, viewer, party };
    const result = await work(table);
    if (table.state !== state) await saveState(transaction, table.state);
    return result;
  });
}

export function characterAt(
  { party }: Pick<TableWithParty, 'party'>,
  { seat }: Place,
): CharacterEntity | undefined {
  return party.find(({ id }) => id === seat?.characterId);
}

/** Returns the character in a place. It refuses a foe, and someone who has only just sat down. */
export function characterIn(
  table: Pick<TableWithParty, 'party'>,
  place: Place,
  field: string,
): CharacterEntity {
  const character = characterAt(table, place);
  if (!character) throw new Refusal({ code: 'NOT_FOUND', field, messageKey: 'notAtTable' });
  return character;
}

/** Changes a seated character, and keeps `party` in step for any further change to it. */
export async function changeCharacter(
  table: LockedTable,
  character: CharacterEntity,
  command: Command,
): Promise<CharacterEntity> {
  const changed = await writeChange(table.context, table.transaction, character, command);
  table.party = table.party.map((each) => (each.id === changed.id ? changed : each));
  return changed;
}
