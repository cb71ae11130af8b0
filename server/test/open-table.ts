import assert from 'node:assert/strict';
import type { Variables } from './api-client';
import { createCharacter, createSession, takeSeat, type Player } from './factories';
import { addFoe, tableOf } from './fight';
import { act, literal } from './hosting';
import type { Json } from './json';

/** A seated character that is named after its class. */
export interface Hero {
  id: string;
  characterId: string;
  client: Player;
  /** The abilities and subclass that it was asked to have. */
  chosen: string[];
  use: (name: string, input?: Variables) => Promise<Json>;
  preview: (name: string, input?: Variables) => Promise<Json>;
  usesLeft: (name: string) => Promise<number | null>;
  roll: (input: Variables) => Promise<Json>;
}

export interface OpenTable {
  id: string;
  /** The foe adds nothing to its Defence or its contests, and its Charge never misses. */
  foeId: string;
  seat: (client: Player, className: string, ...chosen: string[]) => Promise<Hero>;
  asHost: (mutation: string, args?: Variables, selection?: string) => Promise<Json>;
  charge: (target: Hero, damage: number) => Promise<Json>;
  turnOf: (id: string) => Promise<Json>;
}

const FOE = {
  name: 'Calf',
  hp: 15,
  defence: 0,
  bonus: 0,
  skills: [{ name: 'STRENGTH', bonus: 20 }],
  moves: [{ name: 'Charge', skill: 'STRENGTH', damage: '1d6' }],
};

const OUTCOME = `entry { id text ... on Outcome {
  status warnings rolls { parts { name amount } opposingParts { name amount } }
} }`;

type Fields = Record<string, unknown>;

interface ListedAction {
  id: string;
  name: string;
  usesLeft: number | null;
}

async function succeed(...request: Parameters<typeof act>): Promise<Fields> {
  const payload = await act(...request);
  if (payload.userErrors.length > 0) throw new Error(JSON.stringify(payload.userErrors));
  return payload;
}

async function seatHero(
  gameSessionId: string,
  client: Player,
  className: string,
  chosen: string[],
): Promise<Hero> {
  const characterId = await createCharacter(client, { name: className, className, chosen });
  await takeSeat(client, gameSessionId, characterId);
  const ask = <Answer = Fields>(selection: string): Promise<Answer> =>
    tableOf<Answer>(client, gameSessionId, selection);
  const { turnOrder } = await ask<{ turnOrder: { id: string; actionsVersion: string | null }[] }>(
    'turnOrder { id actionsVersion }',
  );
  const id = turnOrder.find((turn) => turn.actionsVersion)?.id;
  assert(id, `The ${className} has no place at the table.`);

  async function actionNamed(name: string): Promise<ListedAction> {
    const selection = `actions(actorId: "${id}") { id name usesLeft }`;
    const { actions } = await ask<{ actions: ListedAction[] }>(selection);
    const action = actions.find((each) => each.name === name);
    assert(action, `The ${className} has no action named ${name}.`);
    return action;
  }
  async function inputFor(name: string, more: Variables = {}): Promise<Variables> {
    return { actorId: id, actionId: (await actionNamed(name)).id, ...more };
  }

  return {
    id,
    characterId,
    client,
    chosen,
    usesLeft: async (name) => (await actionNamed(name)).usesLeft,
    async use(name, more) {
      const input = await inputFor(name, more);
      return (await succeed(client, 'act', { gameSessionId, input }, OUTCOME)).entry;
    },
    async preview(name, more) {
      const input = literal(await inputFor(name, more));
      return (await ask(`previewAction(input: ${input}) { chance conditions }`)).previewAction;
    },
    async roll(more) {
      const input = { gameSessionId, characterId, ...more };
      return (await succeed(client, 'roll', { input }, 'roll { outcome { total } }')).roll;
    },
  };
}

/** Opens a table with one foe, at which a test seats whichever characters it needs. */
export async function openTable(host: Player): Promise<OpenTable> {
  const gameSessionId = await createSession(host);
  const foeId = await addFoe(host, gameSessionId, FOE);
  const asHost = (mutation: string, args?: Variables, selection?: string): Promise<Fields> =>
    succeed(host, mutation, { gameSessionId, ...args }, selection);
  return {
    id: gameSessionId,
    foeId,
    asHost,
    seat: (client, className, ...chosen) => seatHero(gameSessionId, client, className, chosen),
    async charge({ id }, damage) {
      const input = {
        actorId: foeId,
        actionId: 'move:Charge',
        targetIds: [id],
        faces: [1, damage],
      };
      return (await asHost('act', { input }, OUTCOME)).entry;
    },
    async turnOf(id) {
      const selection = 'turnOrder { id hp vitals { hp maxHp defence } effects { id text } }';
      const { turnOrder } = await tableOf<{ turnOrder: Fields[] }>(host, gameSessionId, selection);
      return turnOrder.find((turn) => turn.id === id);
    },
  };
}
