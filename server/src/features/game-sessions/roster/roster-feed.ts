import type { SignedInContext } from '../../../platform/context';
import { defineFeed, type Delivery } from '../../../platform/events/live-feed';
import { Refusal } from '../../../platform/refusal';
import { loadUser } from '../../accounts/user.loaders';
import { refreshViewers } from '../../accounts/viewers';
import { findGameSession } from '../find-game-sessions';
import { loadSeatedSession } from '../game-session.loaders';
import { canSee, SESSION_NOT_FOUND } from '../game-session.policy';
import { rosterChanges, type RosterChange } from './roster-changes';
import type { RosterEvent } from './roster.type';

const subscribe = defineFeed<RosterChange, RosterEvent>({
  refreshViewers,
  listen: (broadcasts, report) =>
    broadcasts.on(rosterChanges, (change) => report(change.gameSessionId, change)),
  async prepare(context, gameSessionId, change) {
    const [gameSession, player] = await Promise.all([
      loadSeatedSession(context, gameSessionId),
      change?.playerId ? loadUser(context, change.playerId) : null,
    ]);
    if (!gameSession)
      return () => ({ event: { kind: 'DELETED', player: null, gameSession }, isOver: true });
    const event = { kind: change?.kind ?? 'SNAPSHOT', player, gameSession };

    return (viewer) => (canSee(gameSession, viewer) ? { event } : { isOver: true });
  },
});

export async function watchRoster(
  context: SignedInContext,
  gameSessionId: string,
): Promise<AsyncIterable<Delivery<RosterEvent>>> {
  if (!(await findGameSession(context, gameSessionId))) throw new Refusal(SESSION_NOT_FOUND);
  return subscribe(context, gameSessionId);
}
