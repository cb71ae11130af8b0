import { createCharacter, type Player } from '../../../../test/factories';
import { act, refusalOf } from '../../../../test/hosting';
import { awardEach, seatedTable, sheetOf } from '../../../../test/play';
import { useTestSite } from '../../../../test/test-site';

const site = useTestSite();
let host: Player;
let player: Player;
beforeAll(async () => {
  [host, player] = [await site.player(), await site.player()];
});

const HISTORY = 'history { nodes { id kind actorName isUndone fields { field before after } } }';

test('damage by the Journey Master and healing by the player at the same moment both count', async () => {
  const { characterId } = await seatedTable(host, player);
  await act(player, 'adjustHp', { characterId, by: -3 });
  for (let round = 0; round < 10; round += 1) {
    await Promise.all([
      act(host, 'adjustHp', { characterId, by: -2 }),
      act(player, 'adjustHp', { characterId, by: 1 }),
    ]);
    expect(await sheetOf(player, characterId, 'hp')).toEqual({ hp: 2 });
    await act(player, 'adjustHp', { characterId, by: 1 });
  }
});

test('falling to 0 HP gives one harm, once, and a rest mends both', async () => {
  const characterId = await createCharacter(player);
  const read = () => sheetOf(player, characterId, 'hp physicalHarm spiritualHarm');
  for (const by of [-99, -1])
    await act(player, 'adjustHp', { characterId, by, track: '#SPIRITUAL_HARM' });
  expect(await read()).toEqual({ hp: 0, physicalHarm: 0, spiritualHarm: 1 });
  await act(player, 'restCharacter', { characterId });
  expect(await read()).toEqual({ hp: 6, physicalHarm: 0, spiritualHarm: 0 });
});

test('counters keep to their limits, and what is not there cannot be spent', async () => {
  const characterId = await createCharacter(player);
  for (const counter of ['#PHYSICAL_HARM', '#NARRATIVE_CONTROL'])
    await act(player, 'adjustCounter', { characterId, counter, by: 99 });
  const sheet = await sheetOf(player, characterId, 'physicalHarm narrativeControl stats { body }');
  expect(sheet).toMatchObject({ physicalHarm: sheet.stats.body + 3, narrativeControl: 5 });
  expect(
    await refusalOf(player, 'adjustCounter', { characterId, counter: '#MONEY', by: -151 }),
  ).toEqual(['notEnough']);
});

test('a Journey Master changes only the condition, only while the session lasts, and never reads the notes', async () => {
  const { characterId, gameSessionId } = await seatedTable(host, player);
  await act(player, 'saveNotes', { characterId, notes: 'I distrust him' });
  expect(await sheetOf(host, characterId, `notes ${HISTORY}`)).toEqual({
    notes: null,
    history: { nodes: [] },
  });
  expect(await refusalOf(host, 'adjustCounter', { characterId, counter: '#MONEY', by: 1 })).toEqual(
    ['notOwner'],
  );
  expect(await refusalOf(host, 'renameCharacter', { characterId, name: 'Mine' })).toHaveLength(1);
  await awardEach(host, gameSessionId, 0);
  expect(await refusalOf(host, 'adjustHp', { characterId, by: -1 })).toEqual(['characterNotFound']);
});

test('the history says who, and undoing one change leaves later ones standing', async () => {
  const { characterId } = await seatedTable(host, player);
  await act(host, 'updateProfile', { input: { displayName: 'The Host' } });
  await act(host, 'adjustHp', { characterId, by: -3 });
  await act(player, 'adjustHp', { characterId, by: -1 });
  const [own, hosts] = (await sheetOf(player, characterId, HISTORY)).history.nodes;
  expect(hosts).toMatchObject({
    actorName: 'The Host',
    fields: [{ field: 'hp', before: '6', after: '3' }],
  });

  expect(await refusalOf(host, 'undoSheetChange', { characterId, changeId: own.id })).toEqual([
    'cannotUndo',
  ]);
  const undo = () => refusalOf(player, 'undoSheetChange', { characterId, changeId: hosts.id });
  expect([await undo(), await undo()]).toEqual([[], ['cannotUndo']]);
  expect(await sheetOf(player, characterId, 'hp')).toEqual({ hp: 5 });
});

test('items run out, a dropped one comes back by undo, and followers stop at CHARM', async () => {
  const characterId = await createCharacter(player);
  const inventory = async () =>
    (await sheetOf(player, characterId, 'inventory { id usesLeft }')).inventory;
  const itemId = (await inventory()).find(({ usesLeft }) => usesLeft === 3).id;
  const refusals: string[] = [];
  for (let use = 0; use < 4; use += 1)
    refusals.push(...(await refusalOf(player, 'useInventoryItem', { characterId, itemId })));
  expect(refusals).toEqual(['noUsesLeft']);

  await act(player, 'dropInventoryItem', { characterId, itemId });
  expect(await inventory()).toHaveLength(2);
  const [drop] = (await sheetOf(player, characterId, HISTORY)).history.nodes;
  await act(player, 'undoSheetChange', { characterId, changeId: drop.id });
  expect(await inventory()).toContainEqual({ id: itemId, usesLeft: 0 });
  expect(await refusalOf(player, 'addFollower', { characterId, name: 'A cousin' })).toEqual([
    'tooManyFollowers',
  ]);
});

test('a level taken in one tab and notes saved in a stale one both persist; stale notes conflict', async () => {
  const { characterId, gameSessionId } = await seatedTable(host, player);
  const { notesVersion: expectedVersion } = await sheetOf(player, characterId, 'notesVersion');
  await awardEach(host, gameSessionId, 2000);
  const levelUp = () =>
    refusalOf(player, 'levelUp', { characterId, input: { fromLevel: 1, skill: 'CHARM' } });
  const save = (notes) => refusalOf(player, 'saveNotes', { characterId, notes, expectedVersion });

  expect((await Promise.all([levelUp(), levelUp()])).flat()).toEqual(['levelChanged']);
  expect([await save('First'), await save('Second')]).toEqual([[], ['notesChanged']]);
  expect(await sheetOf(player, characterId, 'level maxHp notes')).toEqual({
    level: 2,
    maxHp: 7,
    notes: 'First',
  });
});

test('levels give skill points, a swap, a stat at 5, and the titles of 5 and 9, and every total matches its parts', async () => {
  const { characterId, gameSessionId } = await seatedTable(host, player);
  const read = () =>
    sheetOf(
      player,
      characterId,
      `title maxHp defence stats { mind body soul } abilities { name } learnableAbilities { name }
      levelProgression { level title } numberParts { number amount } skills { name value }`,
    );
  const take = (fromLevel, choices) =>
    refusalOf(player, 'levelUp', { characterId, input: { fromLevel, ...choices } });
  const first = await read();
  const titleOf = (level) => first.levelProgression.find((step) => step.level === level).title;
  const total = ({ mind, body, soul }) => mind + body + soul;
  expect(await take(1, { skill: 'CHARM' })).toEqual(['cannotLevelUp']);
  await awardEach(host, gameSessionId, 0);
  await site.sql(`UPDATE characters SET experience = 8000 WHERE id = '${characterId}'`);

  const [giveUp, learn] = [first.abilities[0].name, first.learnableAbilities[0].name];
  await take(1, { skill: 'CHARM', giveUp, learn });
  for (const level of [2, 3, 4]) await take(level, { skill: 'CHARM' });
  const fifth = await read();
  expect(fifth).toMatchObject({
    title: titleOf(5),
    maxHp: 10,
    abilities: [{ name: learn }, first.abilities[1]],
  });
  expect(total(fifth.stats)).toBe(total(first.stats) + 1);

  await take(5, { skill: 'CHARM' });
  expect(await take(6, { skill: 'CHARM' })).toEqual(['skillAtMost']);
  for (const level of [6, 7, 8]) await take(level, { skill: 'STRENGTH' });
  const { title, stats, maxHp, defence, numberParts, skills } = await read();
  expect([title, skills]).toEqual([
    titleOf(9),
    expect.arrayContaining([{ name: 'CHARM', value: 5 }]),
  ]);
  for (const [name, value] of Object.entries({ ...stats, maxHp, defence })) {
    const parts = numberParts.filter(({ number }) => number === name);
    expect(parts.reduce((sum, { amount }) => sum + amount, 0)).toBe(value);
  }
});

test('a healing item heals its user for one use, and a follower comes and goes', async () => {
  const characterId = await createCharacter(player, { className: 'Artiste' });
  const read = () => sheetOf(player, characterId, 'hp followers inventory { id name usesLeft }');
  const flask = (await read()).inventory.find(({ name }) => name === 'Honey and Lime');
  await act(player, 'adjustHp', { characterId, by: -3 });
  await act(player, 'useInventoryItem', { characterId, itemId: flask.id, healsSelf: true });
  await site.sql(`UPDATE characters SET experience = 1000 WHERE id = '${characterId}'`);
  expect(await read()).toMatchObject({
    hp: 4,
    inventory: expect.arrayContaining([{ ...flask, usesLeft: 2 }]),
  });

  await act(player, 'levelUp', { characterId, input: { fromLevel: 1, skill: 'CHARM' } });
  await act(player, 'addFollower', { characterId, name: 'A fan' });
  expect((await read()).followers).toEqual(['A fan']);
  await act(player, 'removeFollower', { characterId, name: 'A fan' });
  expect((await read()).followers).toEqual([]);
});

test('gaining 1000, spending 300 and undoing both adds up, in either order', async () => {
  const characterId = await createCharacter(player);
  for (const by of [1000, -300])
    await act(player, 'adjustCounter', { characterId, counter: '#MONEY', by });
  const [spend, gain] = (await sheetOf(player, characterId, HISTORY)).history.nodes;
  const undo = ({ id }) => refusalOf(player, 'undoSheetChange', { characterId, changeId: id });

  expect(await undo(gain)).toEqual(['undoOutOfRange']);
  expect(await sheetOf(player, characterId, 'money')).toEqual({ money: 850 });
  expect([await undo(spend), await undo(gain)]).toEqual([[], []]);
  expect(await sheetOf(player, characterId, 'money')).toEqual({ money: 150 });
});

test.each([
  ['short notes keep five', 'x'.repeat(100), 5],
  ['long notes keep fewer', '鼓'.repeat(19_000), 2],
])('%s earlier versions, which can be undone in turn', async (_name, text, kept) => {
  const characterId = await createCharacter(player);
  for (let save = 1; save <= 8; save += 1)
    await act(player, 'saveNotes', { characterId, notes: `${save} ${text}` });
  const { nodes } = (await sheetOf(player, characterId, HISTORY)).history;
  expect(nodes).toHaveLength(8);
  expect(
    await site.count(`sheet_changes WHERE character_id = '${characterId}' AND whole IS NOT NULL`),
  ).toBe(kept);

  const refusals: string[] = [];
  for (const { id } of nodes)
    refusals.push(...(await refusalOf(player, 'undoSheetChange', { characterId, changeId: id })));
  expect(refusals).toEqual(Array(8 - kept).fill('cannotUndo'));
  expect(await sheetOf(player, characterId, 'notes')).toEqual({ notes: `${8 - kept} ${text}` });
});
