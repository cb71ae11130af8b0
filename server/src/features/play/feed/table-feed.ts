import type { EntityManager } from 'typeorm';
import { can } from '../../../../../rules/access/session-roles';
import type { SignedInContext } from '../../../platform/context';
import { defineFeed, type Delivery } from '../../../platform/events/live-feed';
import { Refusal } from '../../../platform/refusal';
import type { Viewer } from '../../../platform/viewer';
import { refreshViewers } from '../../accounts/viewers';
import { findGameSession } from '../../game-sessions/access/find-game-session';
import { SESSION_NOT_FOUND } from '../../game-sessions/access/game-session.policy';
import { loadSession } from '../../game-sessions/records/game-session.loaders';
import { rosterChanges } from '../../game-sessions/records/roster-changes';
import type { SessionWithRoster } from '../../game-sessions/records/session-with-roster';
import { listRolls } from '../rolls/make-roll';
import { RollEntity } from '../rolls/roll.entity';
import type { TableEvent } from '../scene/table.type';
import { readTable } from '../scene/view-table';
import { tableChanges, type TableChange } from '../table-changes';

const SNAPSHOT = { first: 30 };

async function eventsOf(
  manager: EntityManager,
  session: SessionWithRoster,
  change: TableChange | null,
): Promise<(viewer: Viewer) => TableEvent | undefined> {
  const seesSecrets = (viewer: Viewer): boolean => can(viewer, 'runGame', session);
  if (change?.rollId) {
    const roll = await manager.findOneBy(RollEntity, { id: change.rollId });
    // Players get no event for a secret roll. Even an empty one would reveal that it was made.
    return (viewer) => (roll && (!roll.isSecret || seesSecrets(viewer)) ? { roll } : undefined);
  }

  const tableFor = await readTable(manager, session);
  if (change) return (viewer) => ({ table: tableFor(viewer) });
  const allRolls = await listRolls(manager, session.id, { withSecrets: true }, SNAPSHOT);
  const publicRolls = await listRolls(manager, session.id, { withSecrets: false }, SNAPSHOT);
  return (viewer) => ({
    table: tableFor(viewer),
    latestRolls: seesSecrets(viewer) ? allRolls : publicRolls,
  });
}

const subscribe = defineFeed<TableChange, TableEvent>({
  refreshViewers,
  listen(broadcasts, report) {
    broadcasts.on(tableChanges, (change) => report(change.gameSessionId, change));
    broadcasts.on(rosterChanges, ({ gameSessionId }) => report(gameSessionId, { gameSessionId }));
  },
  async prepare(context, gameSessionId, change) {
    const session = await loadSession(context, gameSessionId);
    if (!session) return () => ({ isOver: true });
    const eventFor = await eventsOf(context.db.manager, session, change);
    return (viewer) =>
      can(viewer, 'play', session) ? { event: eventFor(viewer) } : { isOver: true };
  },
});

export async function watchTable(
  context: SignedInContext,
  gameSessionId: string,
): Promise<AsyncIterable<Delivery<TableEvent>>> {
  if (!(await findGameSession(context, gameSessionId, 'play')))
    throw new Refusal(SESSION_NOT_FOUND);
  return subscribe(context, gameSessionId);
}
