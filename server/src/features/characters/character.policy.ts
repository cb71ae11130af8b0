import type { EntityManager } from 'typeorm';
import type { SignedInContext } from '../../platform/context';
import { isAdmin } from '../../platform/viewer';
import type { Character } from './character.type';

/** What characters need to know of game sessions, which they may not import. */
export interface Tables {
  /** Whether the viewer runs an unfinished session in which this character has a seat. */
  viewerRunsTableWith(context: SignedInContext, characterId: string): Promise<boolean>;
  /** The same, from inside a transaction. */
  runsTableWith(transaction: EntityManager, userId: string, characterId: string): Promise<boolean>;
}

export async function canSeeSheet(
  context: SignedInContext,
  character: Character,
  tables: Tables,
): Promise<boolean> {
  if (character.ownerId === context.viewer.id || isAdmin(context.viewer)) return true;
  return tables.viewerRunsTableWith(context, character.id);
}
