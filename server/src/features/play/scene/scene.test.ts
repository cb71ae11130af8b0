import { PASSWORD, takeSeat, updateSession, type Player } from '../../../../test/factories';
import { addFoe, CALF, feedOf, startFight, tableOf, type Fight } from '../../../../test/fight';
import { act, refusalOf } from '../../../../test/hosting';
import type { Json } from '../../../../test/json';
import { ONE_PIXEL_PNG } from '../../../../test/sample-data';
import { useTestSite } from '../../../../test/test-site';

const site = useTestSite();
let host: Player;
let player: Player;
let fight: Fight;
let gameSessionId: string;
beforeEach(async () => {
  [host, player] = [await site.player(), await site.player()];
  fight = await startFight(host, player);
  ({ gameSessionId } = fight);
});

const change = (mutation: string, args = {}, client = host) =>
  refusalOf(client, mutation, { gameSessionId, ...args });
const see = (selection: string, client = host) => tableOf<Json>(client, gameSessionId, selection);

async function moment() {
  const { round, turnOrder } = await see('round turnOrder { name isCurrent }');
  return `${round} ${turnOrder.find(({ isCurrent }) => isCurrent)?.name}`;
}

test('turns skip the hidden and the fallen, go back, and a player ends only their own', async () => {
  await addFoe(host, gameSessionId, { ...CALF, name: 'Lurker', isHidden: true });
  const turnId = await addFoe(host, gameSessionId, { ...CALF, name: 'Fallen' });
  await change('adjustFoeHp', { turnId, by: -99 });
  expect(await change('nextTurn', {}, player)).toEqual(['notYourTurn']);

  await change('nextTurn');
  expect(await change('nextTurn', {}, player)).toEqual([]);
  expect(await change('nextTurn', {}, player)).toEqual(['notYourTurn']);
  await change('nextTurn');
  expect(await moment()).toBe('2 Moonshine');
  await change('previousTurn');
  expect(await moment()).toBe('1 The Calf');
  await change('updateFoe', { turnId: fight.foeId, input: { isHidden: true } });
  expect(await moment()).toBe('2 Moonshine');
});

test('a newcomer goes before the foes, and the order keeps its place when they leave', async () => {
  const newcomer = await site.player();
  await takeSeat(newcomer, gameSessionId);
  for (let count = 0; count < 2; count += 1) await change('nextTurn');
  await change('leaveGameSession', {}, newcomer);
  expect(await moment()).toBe('1 The Calf');
});

test('ending a fight can be undone, even after a second tap', async () => {
  await change('adjustFoeHp', { turnId: fight.foeId, by: -4 });
  for (let count = 0; count < 2; count += 1) await change('nextTurn');
  const selection = 'round turnOrder { id hp isCurrent }';
  const before = await see(selection);
  for (let count = 0; count < 2; count += 1) await change('endFight');
  expect(await see('round turnOrder { isFoe }')).toEqual({
    round: 0,
    turnOrder: [{ isFoe: false }],
  });
  await change('resumeFight');
  expect(await see(selection)).toEqual(before);
  expect(await change('resumeFight')).toEqual(['noFightToResume']);
});

test('an edited foe keeps its wounds, and a copy has none', async () => {
  const turnId = fight.foeId;
  await change('adjustFoeHp', { turnId, by: -4 });
  await change('updateFoe', { turnId, input: { hp: 20 } });
  for (let count = 0; count < 2; count += 1) await change('duplicateFoe', { turnId });
  expect((await see('turnOrder { name hp foe { moves { name } } }')).turnOrder.slice(1)).toEqual(
    [
      ['The Calf', 16],
      ['The Calf 2', 20],
      ['The Calf 3', 20],
    ].map(([name, hp]) => ({ name, hp, foe: { moves: [{ name: 'Charge' }] } })),
  );
  expect(
    await change('updateFoe', { turnId, input: { moves: [{ name: 'Bite', damage: 'lots' }] } }),
  ).toEqual(['diceInvalid']);
  expect(await change('updateFoe', { turnId, input: { name: null } })).toEqual(['required']);
});

test('what was revealed of a creature is still known after another was chosen', async () => {
  await change('setCreature', { key: 'rolling-calf' });
  await change('revealLore', { key: 'sign-1' });
  await change('setCreature', { key: 'duppy' });
  expect(await see('lore { key }', player)).toEqual({ lore: [] });
  await change('setCreature', { key: 'rolling-calf' });
  expect(await see('lore { key }', player)).toEqual({ lore: [{ key: 'sign-1' }] });
});

test('a player moves only their own token, which stays in a renamed zone and leaves a deleted one', async () => {
  await change('updateScene', { input: { zones: [{ name: 'Doors' }] } });
  const [{ id: zoneId }] = (await see('scene { zones { id } }')).scene.zones;
  expect(await change('moveToken', { turnId: fight.foeId, zoneId }, player)).toEqual([
    'notInControl',
  ]);
  expect(await change('updateScene', { input: { title: 'Mine' } }, player)).toEqual([
    'notGameMaster',
  ]);
  await change('moveToken', { turnId: fight.heroId, zoneId }, player);

  await change('updateScene', {
    input: { zones: [{ name: 'Stairs' }, { id: zoneId, name: 'Gate' }] },
  });
  expect((await see('turnOrder { zoneId }')).turnOrder[0]).toEqual({ zoneId });
  await change('updateScene', { input: { zones: [] } });
  expect((await see('turnOrder { zoneId }')).turnOrder[0]).toEqual({ zoneId: null });
  expect(await change('updateScene', { input: { zones: Array(7).fill({ name: 'Z' }) } })).toEqual([
    'tooMany',
  ]);
});

test('a zone keeps its spot until it is given another or none, and no two share one', async () => {
  const setZones = (...zones: object[]) => change('updateScene', { input: { zones } });
  const spots = async () =>
    (await see('scene { zones { spot } }', player)).scene.zones.map(({ spot }) => spot);
  await setZones({ name: 'Roof', spot: '#TOP' }, { name: 'Yard' });
  const [{ id }] = (await see('scene { zones { id } }')).scene.zones;
  expect(await spots()).toEqual(['TOP', null]);

  await setZones({ name: 'Gate', spot: '#LEFT' }, { id, name: 'Zinc roof' });
  await change('updateScene', { input: { title: 'The yard' } });
  expect(await spots()).toEqual(['LEFT', 'TOP']);
  expect(await setZones({ id, name: 'Roof' }, { name: 'Tree', spot: '#TOP' })).toEqual([
    'givenTwice',
  ]);
  await setZones({ id, name: 'Roof', spot: null });
  expect(await spots()).toEqual([null]);
});

test('where zones are placed decides whether a move is in range', async () => {
  const moves = [{ name: 'Charge', damage: '1d6', range: '#NEAR' }];
  await change('updateFoe', { turnId: fight.foeId, input: { moves } });
  const zones = [
    { name: 'Roof', spot: '#TOP' },
    { name: 'Gate', spot: '#LEFT' },
    { name: 'Yard', spot: '#MIDDLE' },
  ];
  await change('updateScene', { input: { zones } });
  const [roof, gate, yard] = (await see('scene { zones { id } }')).scene.zones;
  await change('moveToken', { turnId: fight.foeId, zoneId: roof.id });

  async function warningsAgainst(zoneId: string) {
    await change('moveToken', { turnId: fight.heroId, zoneId });
    const input = { actorId: fight.foeId, actionId: 'move:Charge', targetIds: [fight.heroId] };
    const selection = 'entry { ... on Outcome { warnings } }';
    return (await act(host, 'act', { gameSessionId, input }, selection)).entry.warnings;
  }
  expect(await warningsAgainst(gate.id)).toEqual(['OUT_OF_RANGE']);
  expect(await warningsAgainst(yard.id)).toEqual([]);
});

test('a clock has 2 to 12 boxes, and every tap on it counts', async () => {
  expect(await change('addClock', { input: { name: 'Dawn', size: 13 } })).toEqual(['outOfRange']);
  await change('addClock', { input: { name: 'Dawn', size: 4 } });
  const [{ id: clockId }] = (await see('scene { clocks { id } }')).scene.clocks;
  await Promise.all([1, 1, 1].map((by) => change('adjustClock', { clockId, by })));
  expect((await see('scene { clocks { filled } }', player)).scene.clocks).toEqual([{ filled: 3 }]);
  await change('adjustClock', { clockId, by: 9 });
  expect((await see('scene { clocks { filled } }', player)).scene.clocks).toEqual([{ filled: 4 }]);
});

test('the call link must be a web address, and is gone when the session is over', async () => {
  expect(await change('updateScene', { input: { callUrl: 'javascript:alert(1)' } })).toEqual([
    'webAddressInvalid',
  ]);
  await change('updateScene', { input: { callUrl: 'https://meet.example.com/a' } });
  expect((await see('scene { callUrl }', player)).scene.callUrl).toBe('https://meet.example.com/a');
  await updateSession(host, gameSessionId, { status: 'CANCELLED' });
  expect((await see('scene { callUrl }', player)).scene.callUrl).toBeNull();
});

test("a new backdrop replaces the old, and the scene goes with its game master's account", async () => {
  const upload = async () => {
    await change('updateScene', { input: { title: 'My yard', image: ONE_PIXEL_PNG } });
    return (await see('scene { pictureUrl }', player)).scene.pictureUrl;
  };
  const urls = [await upload(), await upload()];
  const statuses = await Promise.all(urls.map(async (url) => (await player.download(url)).status));
  expect(statuses).toEqual([404, 200]);

  await act(host, 'deleteAccount', { input: { currentPassword: PASSWORD } });
  expect(await see('scene { title pictureUrl } turnOrder { isFoe }', player)).toEqual({
    scene: { title: '', pictureUrl: null },
    turnOrder: [{ isFoe: false }],
  });
});

test('a hidden foe outlasts the fight before its own, once, even if that is resumed', async () => {
  await addFoe(host, gameSessionId, { ...CALF, name: 'Boss', isHidden: true });
  const names = async () => (await see('turnOrder { name }')).turnOrder.map(({ name }) => name);
  for (const mutation of ['nextTurn', 'endFight', 'previousTurn']) await change(mutation);
  expect(await names()).toEqual(['Moonshine', 'Boss']);
  await change('resumeFight');
  expect(await names()).toEqual(['Moonshine', 'The Calf', 'Boss']);
});

test("a removed foe's turn passes over the fallen, and the feed says so", async () => {
  const turnId = await addFoe(host, gameSessionId, { ...CALF, name: 'Gunman' });
  for (let count = 0; count < 3; count += 1) await change('nextTurn');
  await act(host, 'adjustHp', { characterId: fight.characterId, by: -99 });
  await change('removeFoe', { turnId });
  expect(await moment()).toBe('2 The Calf');
  expect((await feedOf(player, gameSessionId)).at(-1)).toBe('Round 2. The Calf is up.');
});

test('a gift is told as what was really gained', async () => {
  const input = { turnId: fight.heroId, narrativeControl: 5 };
  await change('give', { input });
  expect(await change('give', { input })).toEqual(['alreadyAtMost']);
  expect(await feedOf(player, gameSessionId)).toEqual(['Moonshine receives 2 Narrative Control.']);
});
