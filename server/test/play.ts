import type { ApiClient, Variables } from './api-client';
import { createSession, takeSeat, type Player } from './factories';
import { act, sessionOf } from './hosting';
import type { Json } from './json';

export interface SeatedTable {
  gameSessionId: string;
  characterId: string;
}

export async function seatedTable(
  host: Player,
  player: Player,
  details: Variables = {},
): Promise<SeatedTable> {
  const gameSessionId = await createSession(host, details);
  return { gameSessionId, characterId: await takeSeat(player, gameSessionId) };
}

export function sheetOf(client: ApiClient, id: string, selection: string): Promise<Json> {
  return client.ask(`{ character(id: "${id}") { ${selection} } }`);
}

export async function awardEach(
  client: ApiClient,
  gameSessionId: string,
  experience: number,
): Promise<string[]> {
  const { seats } = (await sessionOf(client, gameSessionId, 'seats { id }')) as {
    seats: { id: string }[];
  };
  const awards = seats.map(({ id }) => ({ seatId: id, experience }));
  const { userErrors } = await act(client, 'completeGameSession', {
    gameSessionId,
    input: { awards },
  });
  return userErrors.map(({ messageKey }) => messageKey);
}
