import type { ApiClient, Variables } from './api-client';
import type { Player } from './factories';
import { act } from './hosting';
import { seatedTable, type SeatedTable } from './play';

export interface Fight extends SeatedTable {
  /** The id of the player's turn entry. */
  heroId: string;
  foeId: string;
  /** The id of the player's staff, which deals 1d6 spiritual damage. */
  staffId: string;
}

export const CALF = {
  name: 'The Calf',
  hp: 15,
  defence: 0,
  bonus: 20,
  pool: 20,
  moves: [{ name: 'Charge', damage: '1d6' }],
};

export function tableOf<Table>(client: ApiClient, id: string, selection: string): Promise<Table> {
  return client.ask(`{ table(gameSessionId: "${id}") { ${selection} } }`) as Promise<Table>;
}

/** Lists the texts of a feed's latest entries, the oldest first. */
export async function feedOf(client: ApiClient, id: string): Promise<string[]> {
  const { feed } = await tableOf<{ feed: { nodes: { text: string }[] } }>(
    client,
    id,
    'feed(first: 100) { nodes { text } }',
  );
  return feed.nodes.map(({ text }) => text).reverse();
}

/** Adds a foe, and returns the id of its turn entry. */
export async function addFoe(
  host: ApiClient,
  gameSessionId: string,
  input: Variables,
): Promise<string> {
  const { userErrors } = await act(host, 'addFoe', { gameSessionId, input });
  if (userErrors.length > 0) throw new Error(JSON.stringify(userErrors));
  const { turnOrder } = await tableOf<{ turnOrder: { id: string }[] }>(
    host,
    gameSessionId,
    'turnOrder { id }',
  );
  return turnOrder.at(-1)?.id ?? '';
}

/** Seats a player against a foe that is easy to hit, and that never misses in the d8 system. */
export async function startFight(
  host: Player,
  player: Player,
  details: Variables = {},
): Promise<Fight> {
  const seated = await seatedTable(host, player, details);
  const { gameSessionId } = seated;
  const foeId = await addFoe(host, gameSessionId, CALF);
  type Ids = Record<string, [{ id: string }]>;
  const heroId =
    (await tableOf<Ids>(player, gameSessionId, 'turnOrder { id }')).turnOrder?.[0].id ?? '';
  const { actions } = await tableOf<Ids>(
    player,
    gameSessionId,
    `actions(actorId: "${heroId}") { id }`,
  );
  return { ...seated, heroId, foeId, staffId: actions?.[0].id ?? '' };
}
