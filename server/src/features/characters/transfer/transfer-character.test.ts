import fc from 'fast-check';
import { createCharacter, type Player } from '../../../../test/factories';
import { act, refusalOf } from '../../../../test/hosting';
import { awardEach, seatedTable, sheetOf } from '../../../../test/play';
import { useTestSite } from '../../../../test/test-site';

const site = useTestSite();
let player: Player;
let other: Player;
beforeAll(async () => {
  [player, other] = [await site.player(), await site.player()];
});

const IMPORT = `mutation ($json: String!) { importCharacter(json: $json) { character { id } userErrors { field messageKey } } }`;
const NOTES = `mutation ($id: ID!, $notes: String!) { saveNotes(characterId: $id, notes: $notes) { userErrors { code } } }`;
const WHOLE = `name className subclassName backgroundName emblem level title experience hp maxHp defence money physicalHarm
  spiritualHarm narrativeControl followers notes classFeature subclassFeature experienceBoosts exportJson stats { mind body soul }
  skills { name value } abilities { name action effect } learnableAbilities { name } inventory { name damageDice healAmount usesLeft }`;
const exportOf = async (id) => (await sheetOf(player, id, 'exportJson')).exportJson;

test('export then import preserves everything, though the original and its class are gone', async () => {
  const admin = await site.player('ADMIN');
  const classes = await player.ask('{ classes { id name } }');
  const deletable = classes.filter(({ name }) => name !== 'Mystic');
  const play = fc.record({
    name: fc.constantFrom('Zoë', 'Łukasz Ñandú', 'Nguyễn 鼓', '=1+1', '<b>'),
    notes: fc.string({ unit: 'grapheme', maxLength: 60 }),
    damage: fc.nat(12),
    money: fc.nat(5000),
    skills: fc.array(fc.constantFrom('CHARM', 'LUCK'), { maxLength: 3 }),
    isFromWindows: fc.boolean(),
  });
  const property = fc.asyncProperty(
    play,
    async ({ name, notes, damage, money, skills, isFromWindows }) => {
      const doomed = deletable.pop();
      const characterId = await createCharacter(player, { name, className: doomed?.name });
      await site.sql(`UPDATE characters SET experience = 3200 WHERE id = '${characterId}'`);
      for (const [index, skill] of skills.entries())
        await act(player, 'levelUp', { characterId, input: { fromLevel: index + 1, skill } });
      await player.ask(NOTES, { id: characterId, notes });
      await act(player, 'adjustHp', { characterId, by: -damage });
      await act(player, 'adjustCounter', { characterId, counter: '#MONEY', by: money });
      await act(player, 'addFollower', { characterId, name });
      await act(player, 'addInventoryItem', { characterId, name });
      const original = await sheetOf(player, characterId, WHOLE);
      await act(player, 'deleteCharacter', { id: characterId });
      if (doomed)
        expect((await act(admin, 'deleteClass', { id: doomed.id })).userErrors).toEqual([]);

      const json = isFromWindows
        ? `\uFEFF${original.exportJson.replaceAll('\n', '\r\n')}`
        : original.exportJson;
      const { character, userErrors } = await other.ask(IMPORT, { json });
      expect(userErrors).toEqual([]);
      expect(await sheetOf(other, character.id, WHOLE)).toEqual(original);
      expect(await sheetOf(player, character.id, 'id')).toBeNull();
    },
  );
  await fc.assert(property, { seed: 6, numRuns: 14, endOnFailure: true });
});

test.each([
  [{ format: 'other' }, null, 'notCharacterFile'],
  [{ version: 2 }, null, 'fileTooNew'],
  [{ hp: 7 }, 'hp', 'outOfRange'],
  [{ narrativeControl: 6 }, 'narrativeControl', 'outOfRange'],
  [{ level: 11 }, 'level', 'outOfRange'],
  [{ level: 3 }, 'level', 'fileInconsistent'],
  [{ skillPoints: ['MAGIC'] }, 'skillPoints', 'fileInconsistent'],
  [{ portrait: 'PHN2Zz4=' }, 'portrait', 'imageUnsupported'],
])('a file with %j is refused, and says where', async (change, field, messageKey) => {
  const file = JSON.parse(await exportOf(await createCharacter(player)));
  const { userErrors } = await other.ask(IMPORT, { json: JSON.stringify({ ...file, ...change }) });
  expect(userErrors).toEqual([{ field, messageKey }]);
});

test('a duplicate is independent, and has no history or sessions', async () => {
  const { characterId, gameSessionId } = await seatedTable(other, player);
  await awardEach(other, gameSessionId, 300);
  const { character } = await act(
    player,
    'duplicateCharacter',
    { characterId },
    'character { id }',
  );
  await act(player, 'adjustHp', { characterId, by: -1 });
  expect(
    await sheetOf(
      player,
      character.id,
      'hp experience history { totalCount } sessionsPlayed { id }',
    ),
  ).toEqual({
    hp: 6,
    experience: 300,
    history: { totalCount: 0 },
    sessionsPlayed: [],
  });
});

test("a Journey Master cannot export a seated sheet, and an admin's copy has no notes", async () => {
  const { characterId } = await seatedTable(other, player);
  await player.ask(NOTES, { id: characterId, notes: 'Private' });
  const { errors } = await other.send(`{ character(id: "${characterId}") { exportJson } }`);
  expect(errors?.map(({ extensions }) => extensions?.code)).toEqual(['FORBIDDEN']);
  const { exportJson } = await sheetOf(await site.player('ADMIN'), characterId, 'exportJson');
  expect(JSON.parse(exportJson).notes).toBe('');
});

async function importWith(owner: Player, change: (file) => object) {
  const characterId = await createCharacter(player);
  const file = JSON.parse(await exportOf(characterId));
  return owner.ask(IMPORT, { json: JSON.stringify({ ...file, ...change(file) }) });
}

test.each(['2.000', '2,000', '2 000', '2.000,00', '$2,000', '2000 fc'])(
  'money written as %s is 2000',
  async (money) => {
    const { character } = await importWith(other, () => ({ money }));
    expect(await sheetOf(other, character.id, 'money')).toEqual({ money: 2000 });
  },
);

test.each(['2.5', '2.00.0', '20,00,0'])('money written as %s is refused', async (money) => {
  expect((await importWith(other, () => ({ money }))).userErrors).toMatchObject([
    { field: 'money' },
  ]);
});

test("an account's characters stop at 20 MB, and can then still be played and made smaller", async () => {
  const hoarder = await site.player();
  const twoMegabytes = ({ inventory }) => ({
    inventory: Array(100).fill({ ...inventory[0], description: '🥁'.repeat(5000) }),
  });
  const answers = [];
  for (let count = 0; count < 10; count += 1) answers.push(await importWith(hoarder, twoMegabytes));
  expect(answers.map(({ userErrors }) => userErrors[0]?.messageKey)).toEqual([
    ...Array(9).fill(undefined),
    'charactersTooLarge',
  ]);

  // An earlier release had no size limit, so a stored character can be over it.
  await site.sql(
    `INSERT INTO characters (owner_id, name, origin, abilities, hp, money, inventory)
     SELECT owner_id, name, origin, abilities, hp, money, inventory FROM characters WHERE id = $1`,
    [answers[0].character.id],
  );
  const characterId = answers[0].character.id;
  const [{ id: itemId }] = (await sheetOf(hoarder, characterId, 'inventory { id }')).inventory;
  expect([
    await refusalOf(hoarder, 'saveNotes', { characterId, notes: 'More' }),
    await refusalOf(hoarder, 'adjustHp', { characterId, by: -1 }),
    await refusalOf(hoarder, 'dropInventoryItem', { characterId, itemId }),
  ]).toEqual([['charactersTooLarge'], [], []]);
});
