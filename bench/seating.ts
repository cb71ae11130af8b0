import assert from 'node:assert/strict';
import { idOf, type SeededDatabase } from './seed';
import type { Site } from './site';
import { rosterEventOf, type ReceivedMessage } from './subscriber';
import { webOperation } from './web-operations';

const MUTATIONS = { JOINED: webOperation('JoinSession'), LEFT: webOperation('LeaveSession') };

export interface Move {
  kind: keyof typeof MUTATIONS;
  user: number;
  id: string;
}

/** Returns the ids of upcoming public sessions with three of their six seats taken. */
export async function openSessions({ client }: SeededDatabase, total: number): Promise<string[]> {
  const { rows } = await client.query<{ id: string }>(
    `SELECT id FROM game_sessions WHERE is_public AND status = 'SCHEDULED' AND seats_taken = 3
     ORDER BY scheduled_at LIMIT $1`,
    [total],
  );
  assert.equal(rows.length, total);
  return rows.map(({ id }) => id);
}

export async function makeMove(site: Site, { kind, user, id }: Move): Promise<void> {
  const variables = { id, characterId: idOf('character', user), andFollowing: false };
  const { result } = await site.ask<{ result: { userErrors: unknown[] } }>(user, {
    query: MUTATIONS[kind],
    variables,
  });
  assert.deepEqual(result.userErrors, []);
}

export function assertEventMatches(arrival: ReceivedMessage, { kind, user, id }: Move): void {
  const event = rosterEventOf(arrival);
  const isSeated = event.gameSession.seats.some(({ player }) => player.id === idOf('user', user));
  assert.deepEqual([event.kind, event.gameSession.id, isSeated], [kind, id, kind === 'JOINED']);
}
