import type { SignedInContext } from '../../platform/context';
import { GameSessionEntity } from './game-session.entity';
import { lockEditableSession } from './lock-game-session';
import { rosterChanges } from './roster-changes';

export function deleteGameSession({ db, viewer }: SignedInContext, id: string): Promise<string> {
  return db.transaction(async (transaction) => {
    await lockEditableSession(transaction, viewer, { id, field: 'id' });
    await transaction.delete(GameSessionEntity, id);
    await rosterChanges.publish(transaction, { gameSessionId: id, kind: 'DELETED' });
    return id;
  });
}
