import type { DataSource } from 'typeorm';
import type { SignedInContext } from '../../../platform/context';
import { withParameters } from '../../../platform/database/statement';
import { LIMITS } from '../../../platform/graphql/limits';
import {
  countOf,
  pageClauses,
  toPage,
  type Order,
  type Page,
  type PageRequest,
} from '../../../platform/pagination';
import type { GameSessionOrder } from '../game-session.enums';
import type { GameSessionEntity } from '../records/game-session.entity';
import {
  selectSessions,
  type SessionParts,
  type SessionWithRoster,
} from '../records/session-with-roster';
import { isViewersOwn, toConditions, type SessionConditions } from './filter-conditions';
import type { GameSessionFilter } from './game-session-filter.input';
import { withOnePerCampaign } from './one-per-campaign';

type SessionOrder = Order<GameSessionEntity>;

const BY_START = { by: 'scheduledAt', sql: 'game.scheduled_at', kind: 'instant' } as const;
const ORDERS: Record<GameSessionOrder, SessionOrder> = {
  LATEST_FIRST: { ...BY_START, direction: 'DESC' },
  SOONEST_FIRST: { ...BY_START, direction: 'ASC' },
  NEWEST_FIRST: { by: 'createdAt', sql: 'game.created_at', kind: 'instant', direction: 'DESC' },
};

/** A text search fetches this many ids, plus the extra one that shows whether more exist. */
const LOOK_AHEAD = LIMITS.pageSize + 1;

export async function listGameSessions(
  { db, viewer }: SignedInContext,
  { onePerCampaign, ...filter }: GameSessionFilter & { onePerCampaign?: boolean },
  orderName: GameSessionOrder,
  request: PageRequest,
  wanted: SessionParts,
): Promise<Page<SessionWithRoster>> {
  const order = ORDERS[orderName];
  const matching = toConditions(filter, viewer);
  const conditions = onePerCampaign ? withOnePerCampaign(matching, isViewersOwn(filter)) : matching;
  // The cursor needs the id and the sort column, even if the query did not ask for them.
  const parts = { ...wanted, session: wanted.session && [...wanted.session, 'id', order.by] };

  const found = conditions.anyOf.length > 0 ? await search(db, conditions, order, request) : null;
  const page = withParameters(
    db,
    ...selectPage(found ? restrictToIds(conditions, found) : conditions, order, request),
  );
  const sessions = await selectSessions(db.manager, page, parts);

  return toPage(sessions, order, request, async (upTo) => {
    const isCountKnown =
      found && !request.after && Math.min(found.length, upTo ?? Infinity) <= LOOK_AHEAD;
    if (isCountKnown) return found.length;
    // The limited count is ordered, or PostgreSQL may start its scan far from the matches.
    const matches = upTo
      ? selectPage(conditions, order, { batchSize: upTo })
      : selectAll(conditions);
    return countOf(db, withParameters(db, ...matches));
  });
}

/**
 * Returns the ids of the next matches. It fetches more than a page, so that the same search can
 * often supply the count too.
 */
async function search(
  db: DataSource,
  conditions: SessionConditions,
  order: SessionOrder,
  { after }: PageRequest,
): Promise<string[]> {
  const [sql, parameters] = selectPage(conditions, order, { after, batchSize: LOOK_AHEAD });
  const statement = withParameters(db, `SELECT id FROM (${sql}) AS found`, parameters);
  return (await db.query<{ id: string }[]>(...statement)).map(({ id }) => id);
}

/**
 * Replaces the text search with the ids that it found. The other conditions stay, so a session that
 * was hidden in the meantime is not shown.
 */
function restrictToIds(
  { allOf, prefix, parameters }: SessionConditions,
  ids: string[],
): SessionConditions {
  return {
    allOf: [...allOf, 'game.id = ANY(:ids)'],
    anyOf: [],
    prefix,
    parameters: { ...parameters, ids },
  };
}

function selectWhere(conditions: string[], columns = '*'): string {
  return `SELECT ${columns} FROM game_sessions game WHERE ${conditions.join(' AND ')}`;
}

function selectAll({ allOf, anyOf, prefix, parameters }: SessionConditions): [string, object] {
  const matchesOne = anyOf.length > 0 ? [`(${anyOf.join(' OR ')})`] : [];
  return [`${prefix} ${selectWhere([...allOf, ...matchesOne])}`, parameters];
}

function selectPage(
  { allOf, anyOf, prefix, parameters }: SessionConditions,
  order: SessionOrder,
  request: PageRequest,
): [string, object] {
  const page = pageClauses('game', order, request);
  const firstWhere = (conditions: string[], columns?: string): string =>
    `${selectWhere(conditions, columns)}
     ORDER BY ${page.column} ${order.direction}, game.id ${order.direction} LIMIT ${page.limit}`;

  // Conditions joined by OR could not use an index, so each one selects its own first page.
  const candidates = anyOf.map(
    (alternative) => `(${firstWhere([...allOf, page.isPastCursor, alternative], 'game.id')})`,
  );
  const conditions =
    candidates.length > 0
      ? [`game.id = ANY(ARRAY(${candidates.join(' UNION ALL ')}))`]
      : [...allOf, page.isPastCursor];
  return [`${prefix} ${firstWhere(conditions)}`, { ...parameters, ...page.parameters }];
}
