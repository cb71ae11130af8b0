import type { SignedInContext } from '../../platform/context';
import type { SessionWithRoster } from '../game-sessions/records/session-with-roster';
import { placesOf } from './places';
import { readState } from './table-state';

/** A foe's picture can be seen only by those who can see a foe that has it. */
export async function seesFoeWithPicture(
  { db, viewer }: SignedInContext,
  session: SessionWithRoster,
  pictureId: string,
): Promise<boolean> {
  const state = await readState(db.manager, session);
  return placesOf({ session, state, viewer }).some(({ foe }) => foe?.pictureId === pictureId);
}
