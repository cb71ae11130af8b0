import { can } from '../../../../../rules/access/session-roles';
import type { SignedInContext } from '../../../platform/context';
import { defineFeed, type Delivery } from '../../../platform/events/live-feed';
import { Refusal } from '../../../platform/refusal';
import { loadUser } from '../../accounts/user.loaders';
import { refreshViewers } from '../../accounts/viewers';
import { findGameSession } from '../access/find-game-session';
import { SESSION_NOT_FOUND } from '../access/game-session.policy';
import { loadSession } from '../records/game-session.loaders';
import { rosterChanges, type RosterChange } from '../records/roster-changes';
import type { RosterEvent } from './roster.type';

const subscribe = defineFeed<RosterChange, RosterEvent>({
  refreshViewers,
  listen: (broadcasts, report) =>
    broadcasts.on(rosterChanges, (change) => report(change.gameSessionId, change)),
  async prepare(context, gameSessionId, change) {
    const [gameSession, player] = await Promise.all([
      loadSession(context, gameSessionId),
      change?.playerId ? loadUser(context, change.playerId) : null,
    ]);
    if (!gameSession)
      return () => ({ event: { kind: 'DELETED', player: null, gameSession }, isOver: true });
    const event = { kind: change?.kind ?? 'SNAPSHOT', player, gameSession };

    return (viewer) => (can(viewer, 'see', gameSession) ? { event } : { isOver: true });
  },
});

export async function watchRoster(
  context: SignedInContext,
  gameSessionId: string,
): Promise<AsyncIterable<Delivery<RosterEvent>>> {
  if (!(await findGameSession(context, gameSessionId))) throw new Refusal(SESSION_NOT_FOUND);
  return subscribe(context, gameSessionId);
}
