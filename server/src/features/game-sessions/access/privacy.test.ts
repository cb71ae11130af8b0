import { randomUUID } from 'node:crypto';
import {
  createCharacter,
  createSession,
  takeSeat,
  updateSession,
  type Player,
} from '../../../../test/factories';
import {
  DELETE_SESSION,
  GAME_SESSION,
  JOIN,
  LEAVE,
  REMOVE_PLAYER,
  ROSTER_CHANGED,
  UPDATE_SESSION,
} from '../../../../test/operations';
import { useTestSite } from '../../../../test/test-site';

const site = useTestSite();
let host: Player;
let player: Player;
let stranger: Player;
let characterId: string;
let id: string;

beforeEach(async () => {
  [host, player, stranger] = [await site.player(), await site.player(), await site.player('MOD')];
  id = await createSession(host);
  characterId = await takeSeat(player, id);
});

describe('a private session', () => {
  beforeEach(() => updateSession(host, id, { isPublic: false, title: `Secret ${id}` }));

  test('is seen by its game master, its players and admins, singly and in lists', async () => {
    const query = `query ($id: ID!, $search: String) {
      gameSession(id: $id) { id } gameSessions(filter: { search: $search }) { totalCount nodes { id } }
    }`;
    const look = async (client: Player) => (await client.send(query, { id, search: id })).data;
    for (const client of [host, player, await site.player('ADMIN')]) {
      expect(await look(client)).toEqual({
        gameSession: { id },
        gameSessions: { totalCount: 1, nodes: [{ id }] },
      });
    }
    expect(await look(stranger)).toEqual({
      gameSession: null,
      gameSessions: { totalCount: 0, nodes: [] },
    });
  });

  test('answers anyone else exactly as a missing or malformed one does', async () => {
    const variables = {
      characterId: await createCharacter(stranger),
      playerId: player.id,
      input: { title: '' },
    };
    const permissions = `query ($id: ID!) { gameSessionPermissions(id: $id) {
      read { allowed reason { message } } join { reason { code } } leave { reason { code } }
    } }`;
    const tryEverything = async (id: string) => [
      ...(await Promise.all(
        [GAME_SESSION, permissions, JOIN, LEAVE, REMOVE_PLAYER, UPDATE_SESSION, DELETE_SESSION].map(
          (operation) => stranger.ask(operation, { ...variables, id }),
        ),
      )),
      await stranger.watch(ROSTER_CHANGED, { id }).nextResult(),
    ];

    const hidden = await tryEverything(id);
    expect(hidden.at(-1)).toMatchObject({
      errors: [{ message: 'Session not found', extensions: { code: 'NOT_FOUND' } }],
    });
    expect(hidden).toEqual(await tryEverything(randomUUID()));
    expect(hidden).toEqual(await tryEverything('nonsense'));
  });

  test('is gone from the very answer to leaving it', async () => {
    expect(await player.ask(LEAVE, { id })).toEqual({ gameSession: null, userErrors: [] });
  });
});

describe('a seated character', () => {
  async function reach(client: Player) {
    const { data } = await client.send(
      `query ($id: ID!, $characterId: ID!) {
        character(id: $characterId) { id }
        gameSession(id: $id) { seats { characterName health { hp } character { id } } }
      }`,
      { id, characterId },
    );
    const [seat] = data.gameSession.seats;
    expect(seat.characterName).toBe('Moonshine');
    expect(seat.character).toEqual(data.character);
    return { hp: seat.health !== null, sheet: data.character !== null };
  }

  test('shows its name to onlookers, its HP to members, and its sheet to few', async () => {
    const tablemate = await site.player();
    await takeSeat(tablemate, id);
    await createSession(stranger);

    expect(await reach(stranger)).toEqual({ hp: false, sheet: false });
    expect(await reach(tablemate)).toEqual({ hp: true, sheet: false });
    for (const client of [player, host, await site.player('ADMIN')]) {
      expect(await reach(client)).toEqual({ hp: true, sheet: true });
    }
  });

  test('closes its sheet to the game master once the session is finished', async () => {
    await updateSession(host, id, { status: 'COMPLETED' });
    expect(await reach(host)).toEqual({ hp: true, sheet: false });
  });

  test('closes its sheet to the game master once it leaves', async () => {
    await player.ask(LEAVE, { id });
    expect(
      await host.ask('query ($id: ID!) { character(id: $id) { id } }', { id: characterId }),
    ).toBeNull();
  });
});
