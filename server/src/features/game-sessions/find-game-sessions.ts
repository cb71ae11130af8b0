import type { SelectQueryBuilder } from 'typeorm';
import { z } from 'zod';
import { FINISHED_STATUSES } from '../../../../rules/game-sessions';
import type { SignedInContext } from '../../platform/context';
import { isUuid } from '../../platform/ids';
import { paginate, type Order, type Page, type PageRequest } from '../../platform/pagination';
import { parseInput, searchPattern } from '../../platform/validation';
import type { GameSessionFilter } from './game-session-filter.input';
import { GameSessionEntity } from './game-session.entity';
import type { GameSessionOrder } from './game-session.enums';
import { loadSeatedSession } from './game-session.loaders';
import { canSee, IS_AT_THE_DOOR, IS_MEMBER, narrowToVisible } from './game-session.policy';
import { withSeats, type SeatedSession } from './seated-session';

const HAS_FREE_SEATS = '(game.seatsTaken < game.maxPlayers AND game.status <> ALL(:finished))';

const MATCHES_SEARCH = `(
  game.title ILIKE :search OR game.description ILIKE :search OR game.location ILIKE :search
  OR game.gameMasterId IN (SELECT id FROM users WHERE display_name ILIKE :search)
)`;

const ORDERS: Record<GameSessionOrder, Order<GameSessionEntity>> = {
  LATEST_FIRST: { by: 'scheduledAt', kind: 'instant', direction: 'DESC' },
  SOONEST_FIRST: { by: 'scheduledAt', kind: 'instant', direction: 'ASC' },
  NEWEST_FIRST: { by: 'createdAt', kind: 'instant', direction: 'DESC' },
};

const searchSchema = z.object({ search: searchPattern.nullish() });

/** A hidden session looks like a missing one. */
export async function findGameSession(
  context: SignedInContext,
  id: string,
): Promise<SeatedSession | null> {
  const session = isUuid(id) ? await loadSeatedSession(context, id) : null;
  return session && canSee(session, context.viewer) ? session : null;
}

export async function listGameSessions(
  { db, viewer }: SignedInContext,
  filter: GameSessionFilter,
  order: GameSessionOrder,
  request: PageRequest,
): Promise<Page<SeatedSession>> {
  const query = db.manager
    .createQueryBuilder(GameSessionEntity, 'game')
    .setParameters({ viewerId: viewer.id, finished: FINISHED_STATUSES });
  narrowToVisible(query, viewer);
  applyFilter(query, filter);

  const page = await paginate(query, ORDERS[order], request);
  return { ...page, nodes: await withSeats(db.manager, page.nodes) };
}

function applyFilter(
  query: SelectQueryBuilder<GameSessionEntity>,
  filter: GameSessionFilter,
): void {
  const { search } = parseInput(searchSchema, filter);
  const { status, gameType, startsFrom, startsBefore } = filter;
  if (search) query.andWhere(MATCHES_SEARCH, { search });
  if (status) query.andWhere({ status });
  if (gameType) query.andWhere({ gameType });
  if (startsFrom) query.andWhere('game.scheduledAt >= :startsFrom', { startsFrom });
  if (startsBefore) query.andWhere('game.scheduledAt < :startsBefore', { startsBefore });

  const switches: [boolean | null | undefined, string][] = [
    [filter.isPublic, 'game.isPublic'],
    [filter.hasFreeSeats, HAS_FREE_SEATS],
    [filter.viewerIsMember, IS_MEMBER],
    [filter.viewerIsInvitedOrWaiting, `(${IS_AT_THE_DOOR} AND game.status <> ALL(:finished))`],
  ];
  for (const [wanted, condition] of switches) {
    if (typeof wanted === 'boolean') query.andWhere(wanted ? condition : `NOT ${condition}`);
  }
}
