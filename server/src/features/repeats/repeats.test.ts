import { randomUUID } from 'node:crypto';
import { IDEMPOTENCY_KEYS } from '../../../../rules/limits';
import { CREATE_API_TOKEN } from '../../../test/admin-operations';
import type { ApiClient, Variables } from '../../../test/api-client';
import {
  characterChoices,
  createCharacter,
  createSession,
  PASSWORD,
  SESSION_DETAILS,
  takeSeat,
  updateSession,
  type Player,
} from '../../../test/factories';
import { act, refusalOf } from '../../../test/hosting';
import { seatedTable, sheetOf } from '../../../test/play';
import { useTestSite } from '../../../test/test-site';
import { runHourlyUpkeep } from '../../app/housekeeping';

const site = useTestSite();
let host: Player;
let player: Player;
beforeEach(async () => {
  [host, player] = [await site.player(), await site.player()];
});

function keyed(client: ApiClient, key: string = randomUUID()): ApiClient {
  return site.visitor({ cookie: client.cookie, 'idempotency-key': key });
}

function damage(client: ApiClient, characterId: string, by = -2) {
  return act(client, 'adjustHp', { characterId, by }, 'character { hp }');
}

test('a repeat acts once, and gets the first answer even after later changes', async () => {
  const characterId = await createCharacter(player);
  const client = keyed(player);
  const first = await damage(client, characterId);
  expect(first).toEqual({ userErrors: [], character: { hp: 4 } });

  await damage(player, characterId, -1);
  expect(await damage(client, characterId)).toEqual(first);
  expect(await sheetOf(player, characterId, 'hp')).toEqual({ hp: 3 });
});

test('twins sent at once make one series, and all get its answer', async () => {
  const client = keyed(host);
  const input = { ...SESSION_DETAILS, series: { frequency: '#WEEKLY', count: 52 } };
  const answers = await Promise.all(
    [1, 2, 3, 4].map(() => act(client, 'createGameSession', { input }, 'gameSession { id }')),
  );
  expect(answers[0]).toEqual({ userErrors: [], gameSession: { id: expect.any(String) } });
  expect(answers).toEqual(Array(4).fill(answers[0]));
  expect(await site.count(`game_sessions WHERE game_master_id = '${host.id}'`)).toBe(52);
});

test('a twin that the first one would get refused is answered as the first was', async () => {
  const id = await createCharacter(player);
  const client = keyed(player);
  const answers = await Promise.all(
    [1, 2, 3].map(() => act(client, 'deleteCharacter', { id }, 'deletedId')),
  );
  expect(answers).toEqual(Array(3).fill({ userErrors: [], deletedId: id }));
});

test('each mutation of a request acts once', async () => {
  const id = await createCharacter(player);
  const hit = `adjustHp(characterId: "${id}", by: -1) { character { hp } }`;
  const client = keyed(player);
  for (let round = 0; round < 2; round += 1) {
    const { data } = await client.send(`mutation { one: ${hit} two: ${hit} }`);
    expect(data).toEqual({ one: { character: { hp: 5 } }, two: { character: { hp: 4 } } });
  }
  expect(await sheetOf(player, id, 'hp')).toEqual({ hp: 4 });
});

test('a key is refused for any other request, and belongs to one user', async () => {
  const [mine, theirs] = [await createCharacter(player), await createCharacter(host)];
  const client = keyed(player, 'shared');
  await damage(client, mine);

  const conflict = [{ code: 'CONFLICT', messageKey: 'keyReused' }];
  expect((await damage(client, mine, -1)).userErrors).toMatchObject(conflict);
  expect((await act(client, 'restCharacter', { characterId: mine })).userErrors).toMatchObject(
    conflict,
  );
  expect(await sheetOf(player, mine, 'hp')).toEqual({ hp: 4 });
  expect(await damage(keyed(host, 'shared'), theirs, -1)).toMatchObject({ character: { hp: 5 } });
});

test.each(['', 'k'.repeat(256), 'caf\u00e9'])('the key %j is refused', async (key) => {
  const answer = await keyed(player, key).send('mutation { removeAvatar { user { id } } }');
  expect(answer).toMatchObject({ status: 400, errors: [{ extensions: { code: 'BAD_REQUEST' } }] });
});

describe('a repeat shows nothing that the caller has lost', () => {
  const SELECTION =
    'outcome gameSession { title directions seats { characterName health { hp } } }';

  async function joinedAndRemoved(isPublic: boolean) {
    const gameSessionId = await createSession(host, { isPublic: true, directions: '12 Hope Road' });
    await takeSeat(await site.player(), gameSessionId);
    const args = { gameSessionId, characterId: await createCharacter(player, { name: 'Gone' }) };
    const client = keyed(player);
    const first = await act(client, 'joinGameSession', args, SELECTION);
    expect(first.gameSession).toMatchObject({ directions: '12 Hope Road' });

    await updateSession(host, gameSessionId, { isPublic });
    await act(host, 'removePlayer', { gameSessionId, playerId: player.id });
    return act(client, 'joinGameSession', args, SELECTION);
  }

  test('a session that has become private', async () => {
    expect(await joinedAndRemoved(false)).toEqual({
      userErrors: [],
      outcome: null,
      gameSession: null,
    });
  });

  test("what only a public session's members see", async () => {
    expect((await joinedAndRemoved(true)).gameSession).toEqual({
      title: SESSION_DETAILS.title,
      directions: null,
      seats: [{ characterName: 'Moonshine', health: null }],
    });
  });

  test('a message, a roll, and the sheet of a player who has left', async () => {
    const { gameSessionId, characterId } = await seatedTable(host, player);
    const [poster, roller, hitter] = [keyed(player), keyed(player), keyed(host)];
    const sendAll = async () => [
      await act(poster, 'postMessage', { gameSessionId, body: 'Hello' }, 'seen: message { body }'),
      await act(roller, 'roll', { input: { gameSessionId, dice: '1d6' } }, 'seen: roll { label }'),
      await act(hitter, 'adjustHp', { characterId, by: -1 }, 'seen: character { money }'),
    ];
    expect(await sendAll()).toEqual(Array(3).fill({ userErrors: [], seen: expect.any(Object) }));
    await act(player, 'leaveGameSession', { gameSessionId });
    expect(await sendAll()).toEqual(Array(3).fill({ userErrors: [], seen: null }));
  });

  test("an admin's answer, after a demotion", async () => {
    await site.setRole(host, 'ADMIN');
    const promote = `mutation { setUserRole(userId: "${player.id}", role: MOD) { user { email } } }`;
    const client = keyed(host);
    expect(await client.ask(promote)).toEqual({ user: { email: player.email } });
    await site.setRole(host, 'USER');
    expect(await client.send(promote)).toMatchObject({
      data: { setUserRole: null },
      errors: [{ extensions: { code: 'FORBIDDEN' } }],
    });
  });
});

test('a secret is given once, and neither it nor a password is kept', async () => {
  const client = keyed(player);
  const create = (currentPassword: string) =>
    client.ask(CREATE_API_TOKEN, { input: { name: 'Bot', currentPassword } });

  // A refusal uses no key up, and the password is no part of what makes a request the same.
  expect((await create('a slip')).userErrors).toMatchObject([{ field: 'currentPassword' }]);
  expect((await create(PASSWORD)).created.secret).toMatch(/^ctree_/);
  for (const password of [PASSWORD, 'anything']) {
    expect(await create(password)).toMatchObject({
      created: null,
      userErrors: [{ code: 'CONFLICT', message: expect.stringContaining('already done') }],
    });
  }
  expect(await player.ask('{ apiTokens { name } }')).toEqual([{ name: 'Bot' }]);

  const feeder = keyed(player);
  expect(await refusalOf(feeder, 'createCalendarFeed', {})).toEqual([]);
  expect(await refusalOf(feeder, 'createCalendarFeed', {})).toEqual(['answerShownOnce']);
});

test('keys last a week, are refused past their bound, and go with their user', async () => {
  const characterId = await createCharacter(player);
  const client = keyed(player);
  await damage(client, characterId, -1);
  await site.sql(
    `INSERT INTO idempotency_keys (user_id, key_hash, position, fingerprint, is_from_token, outcome)
     SELECT $1, number::text, 0, '', false, '' FROM generate_series(2, $2::int) AS number`,
    [player.id, IDEMPOTENCY_KEYS.max],
  );
  const age = async (interval: string) => {
    await site.sql('UPDATE idempotency_keys SET created_at = now() - $1::text::interval', [
      interval,
    ]);
    await runHourlyUpkeep(site.server.services);
  };

  await age('6 days 23 hours');
  expect((await damage(keyed(player), characterId)).userErrors).toMatchObject([
    { code: 'RATE_LIMITED', messageKey: 'tooManyKeys' },
  ]);
  expect(await damage(client, characterId, -1)).toMatchObject({ character: { hp: 5 } });

  await age('7 days 1 minute');
  expect(await damage(client, characterId, -1)).toMatchObject({ character: { hp: 4 } });

  const leaving = { input: { currentPassword: PASSWORD } };
  expect(await refusalOf(keyed(player), 'deleteAccount', leaving)).toEqual([]);
  expect(await site.count(`idempotency_keys WHERE user_id = '${player.id}'`)).toBe(0);
});

test('if the process dies between the commit and the answer, a repeat is still answered', async () => {
  await site.setRole(host, 'ADMIN');
  const { gameSessionId, characterId } = await seatedTable(host, player);
  const gameData = JSON.parse(await (await host.download('/admin/catalog.json')).text());
  const catalog = JSON.stringify({ ...gameData, classes: [], items: [] });
  const item = await act(host, 'createItem', { input: { name: 'Spare' } }, 'item { id }');
  const open = { gameSessionId: await createSession(host), characterId };
  const everyone = { filter: { id: [player.id] }, expectedCount: 1, role: '#MOD' };
  const requests: [Player, string, Variables, string][] = [
    [player, 'updateProfile', { input: { bio: 'Hi' } }, 'user { id bio }'],
    [player, 'createCharacter', { input: await characterChoices(player) }, 'character { id }'],
    [player, 'duplicateCharacter', { characterId }, 'character { id createdAt }'],
    [player, 'addInventoryItem', { characterId, name: 'Salt' }, 'character { inventory { id } }'],
    [player, 'postMessage', { gameSessionId, body: 'Hi' }, 'message { id createdAt }'],
    [player, 'roll', { input: { gameSessionId, dice: '9d99' } }, 'roll { id outcome { faces } }'],
    [player, 'roll', { input: { dice: '9d99' } }, 'roll { id createdAt outcome { faces } }'],
    [player, 'joinGameSession', open, 'outcome gameSession { seats { id } }'],
    [host, 'nextTurn', { gameSessionId }, ''],
    [host, 'createInvitationLink', { gameSessionId }, 'gameSession { invitationLinks { id } }'],
    [host, 'deleteGameSession', { id: open.gameSessionId }, 'deletedId'],
    [host, 'bulkSetUserRole', everyone, 'outcome { changedCount }'],
    [
      host,
      'saveQuery',
      { input: { name: 'All', parameters: 'subject=users' } },
      'savedQuery { id }',
    ],
    [
      host,
      'updateSiteSettings',
      { input: { credits: [] } },
      'siteSettings { version events { startsAt } }',
    ],
    [
      host,
      'createClass',
      { input: { name: 'Drummer' } },
      'characterClass { id name subclasses { id } }',
    ],
    [host, 'deleteItem', { id: item.item.id }, 'deletedId'],
    [host, 'importCatalog', { json: catalog }, 'catalogImport { fingerprint changes { action } }'],
  ];

  await site.sql('CREATE RULE lose_answers AS ON UPDATE TO idempotency_keys DO INSTEAD NOTHING');
  try {
    for (const [user, name, args, selection] of requests) {
      const client = keyed(user);
      const first = await act(client, name, args, selection);
      expect([name, first.userErrors]).toEqual([name, []]);
      expect([name, await act(client, name, args, selection)]).toEqual([name, first]);
    }
  } finally {
    await site.sql('DROP RULE lose_answers ON idempotency_keys');
  }
});
