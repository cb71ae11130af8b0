import fc from 'fast-check';
import {
  createCharacter,
  createSession,
  takeSeat,
  updateSession,
  type Player,
} from '../../../../test/factories';
import {
  DELETE_CHARACTER,
  GAME_SESSION,
  JOIN,
  LEAVE,
  REMOVE_PLAYER,
  UPDATE_SESSION,
} from '../../../../test/operations';
import { useTestSite } from '../../../../test/test-site';

const site = useTestSite();
let host: Player;
let player: Player;
let characterId: string;
let id: string;

beforeEach(async () => {
  [host, player] = [await site.player(), await site.player()];
  characterId = await createCharacter(player);
  id = await createSession(host, { maxPlayers: 2 });
});

const seats = async (sessionId = id) => (await host.ask(GAME_SESSION, { id: sessionId })).seats;
const codes = (payload) => payload.userErrors.map(({ code }) => code);

test('joining twice, even at once or with another character, takes one seat', async () => {
  const other = await createCharacter(player, { name: 'Other' });
  const join = () => player.ask(JOIN, { id, characterId });
  const answers = [
    ...(await Promise.all([join(), join()])),
    await player.ask(JOIN, { id, characterId: other }),
  ];

  expect(answers).toMatchObject(Array(3).fill({ outcome: 'SEATED', userErrors: [] }));
  expect(await seats()).toEqual([{ characterName: 'Moonshine', player: { id: player.id } }]);
});

test("joining with another's character is refused as if it did not exist", async () => {
  const stranger = await site.player('ADMIN');
  const refused = await stranger.ask(JOIN, { id, characterId });
  expect(refused).toMatchObject({
    outcome: null,
    userErrors: [{ code: 'NOT_FOUND', field: 'characterId' }],
  });
  expect(await stranger.ask(JOIN, { id, characterId: 'nonsense' })).toEqual(refused);
  expect(await seats()).toEqual([]);
});

test('a game master cannot join or leave their own session', async () => {
  expect(codes(await host.ask(JOIN, { id, characterId: await createCharacter(host) }))).toEqual([
    'FORBIDDEN',
  ]);
  expect((await host.ask(LEAVE, { id })).userErrors).toMatchObject([
    { message: 'User is not in this session' },
  ]);
});

test('a full session refuses, writing nothing, until someone leaves', async () => {
  const first = await site.player();
  await takeSeat(first, id);
  await takeSeat(await site.player(), id);
  expect(codes(await player.ask(JOIN, { id, characterId }))).toEqual(['SESSION_FULL']);
  expect(await player.ask('{ viewer { displayNameConfirmed } }')).toEqual({
    displayNameConfirmed: false,
  });

  await first.ask(LEAVE, { id });
  expect(codes(await player.ask(JOIN, { id, characterId }))).toEqual([]);
});

test('the database itself refuses more seats than places', async () => {
  await expect(
    site.sql('UPDATE game_sessions SET seats_taken = 3 WHERE id = $1', [id]),
  ).rejects.toThrow('game_sessions_seats_taken_check');
});

test('the game master can remove a player, and another player cannot', async () => {
  const other = await site.player();
  await takeSeat(player, id, characterId);
  const removal = { id, playerId: player.id };

  expect(codes(await other.ask(REMOVE_PLAYER, removal))).toEqual(['FORBIDDEN']);
  expect((await host.ask(REMOVE_PLAYER, removal)).gameSession.seats).toEqual([]);
  expect((await host.ask(REMOVE_PLAYER, { id, playerId: 'x' })).userErrors).toMatchObject([
    { field: 'playerId' },
  ]);
});

test.each(['COMPLETED', 'CANCELLED'])(
  'a %s session takes no joins, leaves or removals',
  async (status) => {
    const seated = await site.player();
    await takeSeat(seated, id);
    await updateSession(host, id, { status });

    expect(codes(await player.ask(JOIN, { id, characterId }))).toEqual(['SESSION_CLOSED']);
    expect(codes(await seated.ask(LEAVE, { id }))).toEqual(['SESSION_CLOSED']);
    expect(codes(await host.ask(REMOVE_PLAYER, { id, playerId: seated.id }))).toEqual([
      'SESSION_CLOSED',
    ]);
  },
);

test('deleting a character frees its seat in an unfinished session; a finished one keeps its name', async () => {
  const finished = await createSession(host);
  await takeSeat(player, id, characterId);
  await takeSeat(player, finished, characterId);
  await updateSession(host, finished, { status: 'COMPLETED' });

  await player.ask(DELETE_CHARACTER, { id: characterId });
  expect(await seats()).toEqual([]);
  expect(await seats(finished)).toEqual([
    { characterName: 'Moonshine', player: { id: player.id } },
  ]);
});

test('checking permissions says what would be refused, and why', async () => {
  const check = (client: Player) =>
    client.ask(
      `query ($id: ID!) { gameSessionPermissions(id: $id) {
        read { allowed } join { reason { messageKey } } leave { reason { messageKey } }
      } }`,
      { id },
    );
  const notSeated = { reason: { messageKey: 'notSeated' } };
  expect(await check(player)).toEqual({
    read: { allowed: true },
    join: { reason: null },
    leave: notSeated,
  });
  expect(await check(host)).toMatchObject({ join: { reason: { messageKey: 'ownSession' } } });
  await takeSeat(player, id, characterId);
  expect(await check(player)).toMatchObject({
    join: { reason: { messageKey: 'alreadySeated' } },
    leave: { reason: null },
  });
});

test('any run of joins, leaves, removals and resizes gives the roster that a simple list would', async () => {
  const table = await Promise.all(
    Array.from({ length: 4 }, async () => {
      const client = await site.player();
      return { client, characterId: await createCharacter(client) };
    }),
  );
  const step = fc.record({
    action: fc.constantFrom('join', 'join', 'leave', 'remove', 'resize'),
    who: fc.integer({ min: 0, max: 3 }),
    size: fc.integer({ min: 2, max: 4 }),
  });

  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 6, maxLength: 14 }), async (steps) => {
      const id = await createSession(host, { maxPlayers: 2 });
      let expected: string[] = [];
      let places = 2;
      for (const { action, who, size } of steps) {
        const { client, characterId } = table[who]!;
        if (action === 'join') {
          await client.ask(JOIN, { id, characterId });
          if (expected.length < places && !expected.includes(client.id)) expected.push(client.id);
        } else if (action === 'resize') {
          await host.ask(UPDATE_SESSION, { id, input: { maxPlayers: size } });
          if (size >= expected.length) places = size;
        } else {
          await (action === 'leave'
            ? client.ask(LEAVE, { id })
            : host.ask(REMOVE_PLAYER, { id, playerId: client.id }));
          expected = expected.filter((seated) => seated !== client.id);
        }
      }
      expect((await seats(id)).map((seat) => seat.player.id)).toEqual(expected);
      expect(await site.sql('SELECT seats_taken FROM game_sessions WHERE id = $1', [id])).toEqual([
        { seats_taken: expected.length },
      ]);
    }),
    { seed: 2, numRuns: 12 },
  );
});
