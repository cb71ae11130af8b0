import type { ApiClient, Variables } from './api-client';
import { createCharacter, type Player } from './factories';
import type { Json } from './json';
import type { TestSite } from './test-site';

/** Creates a player with a verified address, so that notification mail includes the details. */
export async function verifiedPlayer(site: TestSite): Promise<Player> {
  const player = await site.player();
  await site.sql('UPDATE users SET email_verified = true WHERE id = $1', [player.id]);
  return player;
}

/** Writes a value as a GraphQL literal. A string such as `#USER` stands for an enum value. */
export function literal(value: unknown): string {
  return JSON.stringify(value)
    .replace(/([{,])"(\w+)":/g, '$1$2:')
    .replace(/"#([A-Z_]+)"/g, '$1');
}

export interface Acted extends Record<string, Json> {
  userErrors: { code: string; field: string | null; messageKey: string }[];
}

/** Runs any mutation, and returns its user errors and whatever `selection` asks for. */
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

/** Runs a mutation and returns the message keys of its user errors, or none if it succeeded. */
export async function refusalOf(
  client: ApiClient,
  mutation: string,
  args: Variables,
): Promise<string[]> {
  return (await act(client, mutation, args)).userErrors.map(({ messageKey }) => messageKey);
}

/** Runs a mutation that must succeed. */
export async function perform(
  client: ApiClient,
  mutation: string,
  args: Variables = {},
  selection = '',
): Promise<Acted> {
  const answer = await act(client, mutation, args, selection);
  if (answer.userErrors.length > 0)
    throw new Error(`${mutation}: ${JSON.stringify(answer.userErrors)}`);
  return answer;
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

/** Joins a session or its waitlist with a new character. Returns the outcome or the error's key. */
export async function arrive(
  player: ApiClient,
  gameSessionId: string,
  name = 'Moonshine',
): Promise<string> {
  const characterId = await createCharacter(player, { name });
  const answer = await act(player, 'joinWaitlist', { gameSessionId, characterId }, 'outcome');
  return answer.userErrors[0]?.messageKey ?? (answer.outcome as string);
}

/** Returns two lists of character names: those with seats, and those on the waitlist. */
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

/**
 * Selects sessions that are overbooked or miscounted, list someone twice, or have a free seat while
 * an eligible player waits.
 */
export const BROKEN_ROSTERS = `
  SELECT id FROM game_sessions game,
    LATERAL (
      SELECT count(*) + (SELECT count(*) FROM seat_holds WHERE game_session_id = game.id) AS taken
      FROM seats WHERE game_session_id = game.id
    ) AS counted
  WHERE taken > max_players OR taken <> seats_taken
    OR EXISTS (
      SELECT FROM (
        SELECT player_id FROM seats WHERE game_session_id = game.id AND player_id IS NOT NULL
        UNION ALL SELECT user_id FROM seat_holds WHERE game_session_id = game.id
        UNION ALL SELECT player_id FROM waitlist_entries WHERE game_session_id = game.id
      ) AS people GROUP BY player_id HAVING count(*) > 1
    )
    OR (taken < max_players AND status NOT IN ('COMPLETED', 'CANCELLED') AND EXISTS (
      SELECT FROM waitlist_entries WHERE game_session_id = game.id
        AND (is_approved OR NOT requires_approval) AND character_level BETWEEN min_level AND max_level
    ))`;
