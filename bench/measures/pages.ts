import { COUNT_UP_TO } from '../../web/src/lib/counts';
import { ADMIN, idOf, type SeededDatabase } from '../seed';
import type { Operation, Site } from '../site';
import { webOperation } from '../web-operations';

/**
 * One request that a page makes. `expected` maps paths in its answer to SQL for the right values.
 */
export interface PageRequest extends Operation {
  user: number;
  expected: Record<string, string>;
}

export interface BenchPage {
  name: string;
  /** Returns the page's requests for a visit. The user and the search words vary by visit. */
  requests(visit: number): PageRequest[];
}

const NOW = new Date().toISOString();
const WORDS = ['lanterns', 'old mill', 'baptiste', 'drums at the reef', 'salt', 'nothing like it'];
const NAMES = ['toussaint', 'kofi', 'ines vega', 'ma', 'grant17', 'nobody at all'];

const [SESSION_LIST, MY_CHARACTERS, MANAGED_USERS, ADMIN_OVERVIEW] = [
  webOperation('SessionList'),
  webOperation('MyCharacters'),
  webOperation('ManagedUsers'),
  webOperation('AdminOverview'),
];

const [NEXT_UP, OWN_CAMPAIGNS, UNBOOKED_POLLS] = [
  webOperation('NextUp'),
  webOperation('OwnCampaigns'),
  webOperation('UnbookedPolls'),
];

const isMember = (user: number): string => `(game_master_id = '${idOf('user', user)}'
  OR id IN (SELECT game_session_id FROM seats WHERE player_id = '${idOf('user', user)}'))`;
const isInvitedOrWaiting = (user: number): string => `id IN (
  SELECT game_session_id FROM guests WHERE user_id = '${idOf('user', user)}'
  UNION SELECT game_session_id FROM waitlist_entries WHERE player_id = '${idOf('user', user)}')`;
const isVisible = (user: number): string =>
  `(is_public OR ${isMember(user)} OR ${isInvitedOrWaiting(user)})`;
const IS_NOT_OVER = `status NOT IN ('COMPLETED', 'CANCELLED')
  AND scheduled_at + duration_minutes * interval '1 minute' > '${NOW}'`;

export function hasEveryWord(sql: string, search: string): string {
  return search
    .split(' ')
    .map((word) => `${sql} ILIKE '%${word}%'`)
    .join(' AND ');
}

const countUpTo = (matches: string): string =>
  `SELECT least(count(*), ${COUNT_UP_TO})::int FROM (${matches}) AS matches`;

function sessionList(
  user: number,
  variables: { filter: object; order?: string; first: number; [more: string]: unknown },
  where: string,
  offset = 0,
): PageRequest {
  const matches = `SELECT id FROM game_sessions WHERE ${isVisible(user)} AND ${where}`;
  const direction = variables.order === 'LATEST_FIRST' ? 'DESC' : 'ASC';
  return {
    user,
    query: SESSION_LIST,
    variables: { order: 'SOONEST_FIRST', ...variables },
    expected: {
      'gameSessions.nodes': `${matches}
      ORDER BY scheduled_at ${direction}, id ${direction} LIMIT ${variables.first} OFFSET ${offset}`,
      ...(variables.showsCount === true && { 'gameSessions.totalCount': countUpTo(matches) }),
    },
  };
}

/** These are the dashboard's requests that do not depend on how its lists are filtered. */
export function dashboardHead(user: number): PageRequest[] {
  const nextUp = `SELECT id FROM game_sessions WHERE ${isMember(user)} AND ${IS_NOT_OVER}
    ORDER BY scheduled_at, id LIMIT 1`;
  const campaigns = `SELECT campaign_id FROM campaign_members WHERE user_id = '${idOf('user', user)}'`;
  return [
    { user, query: NEXT_UP, variables: { now: NOW }, expected: { 'ahead.nodes': nextUp } },
    { user, query: OWN_CAMPAIGNS, expected: { 'campaigns.nodes': campaigns } },
    { user, query: UNBOOKED_POLLS, expected: { unbookedPolls: 'SELECT id FROM polls' } },
  ];
}

function dashboard(user: number): PageRequest[] {
  const outsider = { viewerIsMember: false, viewerIsInvitedOrWaiting: false };
  const open = { ...outsider, isPublic: true, hasFreeSeats: true, endsAfter: NOW };
  const waiting = { ...outsider, viewerIsInvitedOrWaiting: true };
  const mine = { filter: { viewerIsMember: true }, order: 'LATEST_FIRST', first: 12 };
  return [
    ...dashboardHead(user),
    {
      user,
      query: MY_CHARACTERS,
      expected: {
        'viewer.characters.nodes': `SELECT id FROM characters WHERE owner_id = '${idOf('user', user)}' ORDER BY created_at`,
      },
    },
    sessionList(user, mine, isMember(user)),
    sessionList(user, { filter: waiting, first: 6 }, isInvitedOrWaiting(user)),
    sessionList(
      user,
      { filter: open, first: 6 },
      `NOT ${isMember(user)} AND NOT ${isInvitedOrWaiting(user)}
        AND seats_taken < max_players AND ${IS_NOT_OVER}`,
    ),
  ];
}

function find(user: number, search: string | null): PageRequest {
  const gameMasterName = '(SELECT display_name FROM users WHERE id = game_master_id)';
  const hasWords = hasEveryWord(
    `concat_ws(' ', title, description, location, ${gameMasterName})`,
    search ?? '',
  );
  return sessionList(
    user,
    {
      filter: { search, endsAfter: NOW, isFinished: false },
      first: 12,
      showsCount: true,
      countUpTo: COUNT_UP_TO,
    },
    `${IS_NOT_OVER} AND ${hasWords}`,
  );
}

function userSearch(search: string): PageRequest {
  const matches = `SELECT id FROM users WHERE ${hasEveryWord("display_name || ' ' || email", search)}`;
  return {
    user: ADMIN,
    query: MANAGED_USERS,
    variables: { filter: { search }, countUpTo: COUNT_UP_TO },
    expected: {
      'users.nodes': `${matches} ORDER BY lower(display_name) COLLATE "C", id LIMIT 50`,
      'users.totalCount': countUpTo(matches),
    },
  };
}

const OVERVIEW: PageRequest = {
  user: ADMIN,
  query: ADMIN_OVERVIEW,
  expected: {
    'adminOverview.characterCount': 'SELECT count(*)::int FROM characters',
    'adminOverview.userCount': 'SELECT count(*)::int FROM users',
    'adminOverview.gameSessionCount': 'SELECT count(*)::int FROM game_sessions',
    'adminOverview.activeGameSessionCount':
      "SELECT count(*)::int FROM game_sessions WHERE status = 'ACTIVE'",
    'adminOverview.recentGameSessions':
      'SELECT id FROM game_sessions ORDER BY created_at DESC LIMIT 5',
  },
};

/** Pages through nine tenths of the sessions, as a script would, to get a cursor that deep. */
async function deepPage(site: Site, { users }: SeededDatabase): Promise<PageRequest> {
  const user = 2;
  const pages = Math.floor((0.9 * 0.8 * users) / 100);
  const query = `query ($after: String) {
    gameSessions(first: 100, order: SOONEST_FIRST, after: $after) { pageInfo { endCursor } }
  }`;
  let after: string | undefined;
  for (let page = 0; page < pages; page += 1) {
    const { gameSessions } = await site.ask<{ gameSessions: { pageInfo: { endCursor: string } } }>(
      user,
      { query, variables: { after } },
    );
    after = gameSessions.pageInfo.endCursor;
  }
  return sessionList(user, { filter: {}, first: 12, after }, 'true', 100 * pages);
}

export async function pagesOf(site: Site, database: SeededDatabase): Promise<BenchPage[]> {
  const visitor = (visit: number): number => 2 + ((visit * 7919) % (database.users - 1));
  const oneOf = (words: string[], visit: number): string => words[visit % words.length] ?? '';
  const deep = await deepPage(site, database);
  return [
    { name: 'Dashboard', requests: (visit) => dashboard(visitor(visit)) },
    { name: 'Find', requests: (visit) => [find(visitor(visit), null)] },
    { name: 'Find by words', requests: (visit) => [find(visitor(visit), oneOf(WORDS, visit))] },
    { name: 'User search', requests: (visit) => [userSearch(oneOf(NAMES, visit))] },
    { name: 'Admin overview', requests: () => [OVERVIEW] },
    { name: 'A deep page', requests: () => [deep] },
  ];
}
