import { randomBytes } from 'node:crypto';
import { ApiClient, type Variables } from './api-client';
import {
  CATALOG,
  CREATE_CHARACTER,
  CREATE_SESSION,
  JOIN,
  SIGN_UP,
  UPDATE_SESSION,
} from './operations';

export const PASSWORD = 'salt and rice';

export type Player = ApiClient & { id: string; email: string };

interface Named {
  id: string;
  name: string;
}

interface Catalog {
  classes: (Named & { subclasses: Named[]; abilities: Named[] })[];
  backgrounds: Named[];
}

/** Runs a mutation that is expected to succeed, and returns its payload's `key` property. */
export async function succeed(
  client: ApiClient,
  mutation: string,
  variables: Variables,
  key: string,
): Promise<{ id: string }> {
  const payload = (await client.ask(mutation, variables)) as Record<string, unknown>;
  if (!payload[key]) throw new Error(JSON.stringify(payload));
  return payload[key] as { id: string };
}

export function uniqueEmail(): string {
  return `player-${randomBytes(5).toString('hex')}@example.com`;
}

export async function signUp(
  url: string,
  email = uniqueEmail(),
  password = PASSWORD,
): Promise<Player> {
  const client = new ApiClient(url);
  const { id } = await succeed(client, SIGN_UP, { input: { email, password } }, 'user');
  return Object.assign(client, { id, email });
}

export async function characterChoices(
  client: ApiClient,
  {
    name = 'Moonshine',
    className = 'Mystic',
    background = 'Supernatural',
    chosen = [] as string[],
  } = {},
): Promise<Variables> {
  const catalog = (await client.send(CATALOG)).data as Catalog;
  const found = catalog.classes.find((candidate) => candidate.name === className);
  // The subclass and abilities that are named in `chosen` come first.
  const firstIds = (parts: { id: string; name: string }[] = []): string[] =>
    parts
      .toSorted((a, b) => Number(chosen.includes(b.name)) - Number(chosen.includes(a.name)))
      .map(({ id }) => id);
  return {
    name,
    classId: found?.id,
    subclassId: firstIds(found?.subclasses)[0],
    abilityIds: firstIds(found?.abilities).slice(0, 2),
    backgroundId: catalog.backgrounds.find((candidate) => candidate.name === background)?.id,
  };
}

export async function createCharacter(
  player: ApiClient,
  choices?: Parameters<typeof characterChoices>[1],
): Promise<string> {
  const input = await characterChoices(player, choices);
  return (await succeed(player, CREATE_CHARACTER, { input }, 'character')).id;
}

export const SESSION_DETAILS = {
  title: 'Chains on the Hill Road',
  description: 'Something drags a chain past the butcher shop every night.',
  localStart: '2099-03-14T19:00',
  timeZone: 'America/Jamaica',
};

export async function createSession(host: ApiClient, details: Variables = {}): Promise<string> {
  const input = { ...SESSION_DETAILS, ...details };
  return (await succeed(host, CREATE_SESSION, { input }, 'gameSession')).id;
}

export async function updateSession(host: ApiClient, id: string, input: Variables): Promise<void> {
  await succeed(host, UPDATE_SESSION, { id, input }, 'gameSession');
}

/** Seats a player, with a new character unless one is given. Returns the character's id. */
export async function takeSeat(player: ApiClient, id: string, character?: string): Promise<string> {
  const characterId = character ?? (await createCharacter(player));
  await succeed(player, JOIN, { id, characterId }, 'gameSession');
  return characterId;
}
