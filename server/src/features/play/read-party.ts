import type { DataSource } from 'typeorm';
import { isFinished } from '../../../../rules/game-sessions';
import type { SignedInContext } from '../../platform/context';
import type { Loaders } from '../../platform/loaders';
import type { CharacterEntity } from '../characters/character.entity';
import { loadCharacter } from '../characters/character.loaders';
import type { SessionWithRoster } from '../game-sessions/records/session-with-roster';
import { readState } from '../tables/table-state';
import type { TableWithParty } from './at-table';

/** A finished session has no party, because it does not follow its characters into later ones. */
export async function readParty(
  context: { db: DataSource; loaders: Loaders },
  { status, seats }: SessionWithRoster,
): Promise<CharacterEntity[]> {
  const ids = isFinished(status) ? [] : seats.flatMap(({ characterId }) => characterId ?? []);
  const characters = await Promise.all(ids.map((id) => loadCharacter(context, id)));
  return characters.flatMap((character) => character?.stored ?? []);
}

/** Reads a table without locking it, for a query. */
export async function readTableWithParty(
  context: SignedInContext,
  session: SessionWithRoster,
): Promise<TableWithParty> {
  const state = await readState(context.db.manager, session);
  return { session, state, viewer: context.viewer, party: await readParty(context, session) };
}
