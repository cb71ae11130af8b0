import type { EntityManager } from 'typeorm';
import type { Capability } from '../../../../rules/access/session-roles';
import type { Command } from '../../../../rules/sheet/commands/command';
import type { SignedInContext } from '../../platform/context';
import { Refusal } from '../../platform/refusal';
import type { CharacterEntity } from '../characters/character.entity';
import { writeChange } from '../characters/sheet/write-change';
import { assertUnfinished, lockSession } from '../game-sessions/access/lock-game-session';
import type { Place, TableAsSeen } from '../tables/places';
import { readState } from '../tables/table-state';

export interface LockedTable extends TableAsSeen {
  context: SignedInContext;
  transaction: EntityManager;
  /** The seated characters. This is empty unless the request had `withParty`. */
  party: CharacterEntity[];
}

export interface TableRequest {
  id: string;
  capability: Capability;
  withParty?: boolean;
}

/** Locks the table of an unfinished session, checks the viewer's access, and runs `work`. */
export function atTable<Result>(
  context: SignedInContext,
  request: TableRequest,
  work: (table: LockedTable) => Promise<Result>,
): Promise<Result> {
  const { db, viewer } = context;
  return db.transaction(async (transaction) => {
    const { session, party } = await lockSession(transaction, viewer, {
      ...request,
      purpose: 'play',
    });
    assertUnfinished(session);
    const state = await readState(transaction, session, { forUpdate: true });
    return work({ context, transaction, session, state, viewer, party });
  });
}

/** Returns the locked character in a place. It refuses a foe, and someone who has only just sat down. */
export function characterIn(
  { party }: LockedTable,
  { seat }: Place,
  field: string,
): CharacterEntity {
  const character = party.find(({ id }) => id === seat?.characterId);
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
