// Compares a long campaign's pages with those of one a tenth of its size, on sites that are alike.
import type { Plan } from '../plan';
import { announce, type Result } from '../report';
import { idOf, seedDatabase } from '../seed';
import { webOperation } from '../web-operations';
import { dashboardHead, hasEveryWord, type BenchPage, type PageRequest } from './pages';
import { measureScaling } from './scaling';

const SITE_USERS = 2000;
const SESSIONS = 200;
const ENTRIES_PER_SESSION = 10;
const CAMPAIGN_ID = '00000000-0000-4000-8000-000000000001';
/** The first is its host. */
const MEMBERS = [2, 3, 4, 5, 6];
const SEARCHES = ['lantern', 'old mill', 'entry 17', 'salt debt', 'ma', 'nothing like it'];
const WORDS =
  'lantern old mill salt debt river comb chain market owl drum ferry widow scale ledger';

const [CAMPAIGN, CASE_FILE, SESSION_LIST] = [
  webOperation('Campaign'),
  webOperation('CaseFile'),
  webOperation('SessionList'),
];

/** Its sessions are weekly, and nine in ten have been played. One entry in ten is hidden. */
function campaignStatements(sessions: number): string[] {
  const hostId = idOf('user', MEMBERS[0] ?? 0);
  const prose = (length: number): string => `(
    SELECT string_agg(CASE WHEN draw < 15 THEN split_part('${WORDS}', ' ', 1 + draw) ELSE 'word' || draw END, ' ')
    FROM generate_series(1, ${length}) place, abs(hashtext(n || '/' || place) % 400) draw
  )`;
  const isPlayed = `n <= ${0.9 * sessions}`;
  return [
    `INSERT INTO campaigns (id, name, seating) VALUES ('${CAMPAIGN_ID}', 'The long one', 'FIXED_PARTY')`,
    `INSERT INTO campaign_members (campaign_id, user_id, standing, character_id)
     SELECT '${CAMPAIGN_ID}', md5('user' || n)::uuid, CASE WHEN place = 1 THEN 'HOST' ELSE 'MEMBER' END,
       CASE WHEN place > 1 THEN md5('character' || n)::uuid END
     FROM unnest(ARRAY[${MEMBERS.join()}]) WITH ORDINALITY AS member (n, place)`,
    `INSERT INTO game_sessions (campaign_id, game_master_id, title, description, scheduled_at, time_zone,
       max_players, seats_taken, is_public, location, game_type, dice_system, status, recap)
     SELECT '${CAMPAIGN_ID}', '${hostId}', 'Week ' || n, ${prose(30)},
       now() + (n - ${0.9 * sessions} - 0.5) * interval '7 days', 'UTC', 4, 4, false, 'Online', 'ONE_SHOT', 'D8',
       CASE WHEN ${isPlayed} THEN 'COMPLETED' ELSE 'SCHEDULED' END, CASE WHEN ${isPlayed} THEN ${prose(100)} ELSE '' END
     FROM generate_series(1, ${sessions}) n`,
    `INSERT INTO seats (game_session_id, player_id, character_id, character_name, character_class,
       character_emblem, character_level)
     SELECT game.id, user_id, character_id, 'Hero', 'Mystic', 'crystal-ball', 1
     FROM game_sessions game JOIN campaign_members USING (campaign_id) WHERE character_id IS NOT NULL`,
    `INSERT INTO case_entries (campaign_id, author_id, kind, title, body, secret, is_hidden, names,
       mentions, secret_mentions, changed_at)
     SELECT '${CAMPAIGN_ID}', '${hostId}', 'CLUE', 'Entry ' || n, ${prose(60)}, ${prose(10)}, n % 10 = 0,
       ARRAY['entry ' || n], '{}', '{}', now() - n * interval '1 minute'
     FROM generate_series(1, ${sessions * ENTRIES_PER_SESSION}) n`,
  ];
}

const firstSession = (where: string, direction: string): string =>
  `SELECT id FROM game_sessions WHERE campaign_id = '${CAMPAIGN_ID}' AND ${where}
   ORDER BY scheduled_at ${direction} LIMIT 1`;
const NEXT_SESSION = firstSession("status = 'SCHEDULED'", 'ASC');

function dashboard(user: number): PageRequest[] {
  const userId = idOf('user', user);
  const own = `SELECT id FROM game_sessions WHERE id = (${NEXT_SESSION}) OR campaign_id IS NULL AND (
    game_master_id = '${userId}' OR id IN (SELECT game_session_id FROM seats WHERE player_id = '${userId}')
  ) ORDER BY scheduled_at DESC, id DESC LIMIT 12`;
  const variables = { filter: { viewerIsMember: true }, order: 'LATEST_FIRST', first: 12 };
  return [
    ...dashboardHead(user),
    { user, query: SESSION_LIST, variables, expected: { 'gameSessions.nodes': own } },
  ];
}

function campaignPage(user: number): PageRequest {
  return {
    user,
    query: CAMPAIGN,
    variables: { id: CAMPAIGN_ID },
    expected: {
      'campaign.nextSession.id': NEXT_SESSION,
      'campaign.previously.id': firstSession("recap <> ''", 'DESC'),
      'campaign.latestEntries':
        'SELECT id FROM case_entries WHERE NOT is_hidden ORDER BY changed_at DESC LIMIT 4',
    },
  };
}

function search(user: number, words: string): PageRequest {
  const isHost = user === MEMBERS[0];
  const text = isHost ? "concat_ws(' ', title, body, secret)" : "title || ' ' || body";
  const matches = `SELECT id FROM case_entries WHERE (${isHost} OR NOT is_hidden) AND ${hasEveryWord(text, words)}
    ORDER BY lower(title) COLLATE "C", id LIMIT 20`;
  return {
    user,
    query: CASE_FILE,
    variables: { id: CAMPAIGN_ID, search: words },
    expected: { 'campaign.caseFile.nodes': matches },
  };
}

const member = (visit: number): number => MEMBERS[visit % MEMBERS.length] ?? 0;
const PAGES: BenchPage[] = [
  { name: "A campaign member's dashboard", requests: (visit) => dashboard(member(visit)) },
  { name: "A campaign's page", requests: (visit) => [campaignPage(member(visit))] },
  {
    name: 'Case-file search',
    requests: (visit) => [search(member(visit), SEARCHES[visit % SEARCHES.length] ?? '')],
  },
];

export async function measureCampaign(serverUrl: string, plan: Plan): Promise<Result[]> {
  announce("Measuring a long campaign's pages");
  const long = await seedDatabase(serverUrl, SITE_USERS, campaignStatements(SESSIONS));
  const usual = await seedDatabase(serverUrl, SITE_USERS, campaignStatements(SESSIONS / 10));
  return measureScaling(long, usual, plan, () => PAGES).finally(() =>
    Promise.all([long.client.end(), usual.client.end()]),
  );
}
