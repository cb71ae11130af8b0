import type { ApiClient, Variables } from './api-client';
import { createCharacter, type Player } from './factories';
import type { Json } from './json';
import type { TestSite } from './test-site';

/** Someone whose address is verified, and who is therefore mailed the details of any news. */
export async function verifiedPlayer(site: TestSite): Promise<Player> {
  const player = await site.player();
  await site.sql('UPDATE users SET email_verified = true WHERE id = $1', [player.id]);
  return player;
}

/** GraphQL's literal for a value. A string such as `#USER` stands for an enum value. */
export function literal(value: unknown): string {
  return JSON.stringify(value)
    .replace(/([{,])"(\w+)":/g, '$1$2:')
    .replace(/"#([A-Z_]+)"/g, '$1');
}

export interface Acted extends Record<string, Json> {
  userErrors: { code: string; field: string | null; messageKey: string }[];
}

/** Runs any mutation, and gives its user errors and whatever else is selected. */
export function act(
  client: ApiClient,
  mutation: string,
  args: Variables = {},
  selection = '',
): Promise<Acted> {
  const given = literal(args).slice(1, -1);
  const document = `mutation { ${mutation}${given && `(${given})`} { userErrors { code field messageKey } ${selection} } }`;
  return client.ask(document) as Promise<Acted>;
}

/** The message keys of a mutation's refusal: none if it succeeded. */
export async function refusalOf(
  client: ApiClient,
  mutation: string,
  args: Variables,
): Promise<string[]> {
  return (await act(client, mutation, args)).userErrors.map(({ messageKey }) => messageKey);
}

export function sessionOf(client: ApiClient, id: string, selection: string): Promise<Json> {
  return client.ask(`{ gameSession(id: "${id}") { ${selection} } }`);
}

export async function seriesIds(client: ApiClient, id: string): Promise<string[]> {
  const { series } = (await sessionOf(client, id, 'series { sessions { id } }')) as {
    series: { sessions: { id: string }[] };
  };
  return series.sessions.map((session) => session.id);
}

/** Joins with a new character of this name, waiting if need be. Gives the outcome or the refusal. */
export async function arrive(
  player: ApiClient,
  gameSessionId: string,
  name = 'Moonshine',
): Promise<string> {
  const characterId = await createCharacter(player, { name });
  const answer = await act(player, 'joinWaitlist', { gameSessionId, characterId }, 'outcome');
  return answer.userErrors[0]?.messageKey ?? (answer.outcome as string);
}

/** Characters' names: at the table, and then in line. */
export async function rosterOf(client: ApiClient, id: string): Promise<string[][]> {
  const selection = 'seats { characterName } waitlist { characterName }';
  const lists = (await sessionOf(client, id, selection)) as Record<
    string,
    { characterName: string }[]
  >;
  return Object.values(lists).map((list) => list.map(({ characterName }) => characterName));
}

export async function invitationToken(host: ApiClient, gameSessionId: string): Promise<string> {
  const answer = await act(
    host,
    'createInvitationLink',
    { gameSessionId },
    'gameSession { invitationLinks { url email } }',
  );
  const links = (answer.gameSession as { invitationLinks: { url: string; email: string | null }[] })
    .invitationLinks;
  return new URL(links.find(({ email }) => !email)?.url ?? '').searchParams.get('token') ?? '';
}

export function inHours(hours: number): Variables {
  return { localStart: null, scheduledAt: new Date(Date.now() + hours * 3_600_000).toISOString() };
}

/** Sessions that are overbooked or miscounted, hold someone twice, or keep a seat from someone eligible. */
export const BROKEN_ROSTERS = `
  SELECT id FROM game_sessions game,
    LATERAL (SELECT count(*) AS taken FROM seats WHERE game_session_id = game.id) AS counted
  WHERE taken > max_players OR taken <> seats_taken
    OR EXISTS (
      SELECT FROM (
        SELECT player_id FROM seats WHERE game_session_id = game.id AND player_id IS NOT NULL
        UNION ALL SELECT player_id FROM waitlist_entries WHERE game_session_id = game.id
      ) AS people GROUP BY player_id HAVING count(*) > 1
    )
    OR (taken < max_players AND status NOT IN ('COMPLETED', 'CANCELLED') AND EXISTS (
      SELECT FROM waitlist_entries WHERE game_session_id = game.id
        AND (is_approved OR NOT requires_approval) AND character_level BETWEEN min_level AND max_level
    ))`;
