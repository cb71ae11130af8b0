import { createCharacter } from '../../../test/factories';
import { act, refusalOf, sessionOf } from '../../../test/hosting';
import { awardEach, seatedTable, sheetOf } from '../../../test/play';
import { useTestSite } from '../../../test/test-site';

const site = useTestSite();

test('a mistyped award is corrected once, unless a level has used it', async () => {
  const [host, player] = [await site.player(), await site.player()];
  const { gameSessionId, characterId } = await seatedTable(host, player);
  await awardEach(host, gameSessionId, 3000);
  const seatId = (await sessionOf(host, gameSessionId, 'seats { id }')).seats[0].id;
  const correct = (experience: number, replaces: number) =>
    refusalOf(host, 'completeGameSession', {
      gameSessionId,
      input: { awards: [{ seatId, experience, replaces }] },
    });

  await act(player, 'levelUp', { characterId, input: { fromLevel: 1, skill: 'luck' } });
  expect(await correct(300, 3000)).toEqual(['experienceSpent']);
  const latest = async () =>
    (await sheetOf(player, characterId, 'history { nodes { id } }')).history.nodes[0].id;
  await act(player, 'undoSheetChange', { characterId, changeId: await latest() });
  const undoId = await latest();

  expect([await correct(300, 3000), await correct(300, 3000), await correct(200, 3000)]).toEqual([
    [],
    [],
    ['sessionChanged'],
  ]);
  expect(await refusalOf(player, 'undoSheetChange', { characterId, changeId: undoId })).toEqual([
    'cannotLevelUp',
  ]);
  expect(await sheetOf(player, characterId, 'level experience')).toEqual({
    level: 1,
    experience: 300,
  });
});

test('undone notes can be redone', async () => {
  const player = await site.player();
  const characterId = await createCharacter(player);
  await act(player, 'saveNotes', { characterId, notes: 'The calf fears the moon.' });
  for (const notes of ['', 'The calf fears the moon.']) {
    const { history } = await sheetOf(player, characterId, 'history { nodes { id } }');
    await act(player, 'undoSheetChange', { characterId, changeId: history.nodes[0].id });
    expect(await sheetOf(player, characterId, 'notes')).toEqual({ notes });
  }
  const { history } = await sheetOf(player, characterId, 'history { nodes { kind } }');
  expect(history.nodes).toEqual([{ kind: 'REDO' }, { kind: 'UNDO' }, { kind: 'NOTES' }]);
});

test("an item typed with another apostrophe is the game's, and healing at full HP spends no use", async () => {
  const [player, admin] = [await site.player(), await site.player('ADMIN')];
  const characterId = await createCharacter(player);
  await act(admin, 'createItem', {
    input: { name: "Auntie's Bush Tea", healAmount: '1W4', uses: 2 },
  });
  expect(await refusalOf(admin, 'createItem', { input: { name: 'Auntie’s Bush Tea' } })).toEqual([
    'nameTaken',
  ]);
  await act(player, 'addInventoryItem', { characterId, name: 'auntie’s  bush tea' });
  const lastItem = async () =>
    (await sheetOf(player, characterId, 'inventory { id name healAmount usesLeft }')).inventory.at(
      -1,
    );
  const item = await lastItem();
  expect(item).toMatchObject({ name: "Auntie's Bush Tea", healAmount: '1d4', usesLeft: 2 });
  expect(
    await refusalOf(player, 'useInventoryItem', { characterId, itemId: item.id, healsSelf: true }),
  ).toEqual(['alreadyAtFullHp']);
  expect(await lastItem()).toEqual(item);
});

test('typed dice are rolled, with their words as the label', async () => {
  const { roll } = await act(
    await site.player(),
    'roll',
    { input: { dice: '4W6kh3 + -1 sneak' } },
    'roll { label outcome { faces droppedFaces total } }',
  );
  const { faces, droppedFaces, total } = roll.outcome;
  expect([roll.label, faces.length, total]).toEqual([
    'sneak · 4d6kh3-1',
    3,
    faces[0] + faces[1] + faces[2] - 1,
  ]);
  expect(droppedFaces[0]).toBeLessThanOrEqual(Math.min(...faces));
});

test('a renamed skill is still one skill on an older sheet', async () => {
  const [host, player, admin] = [
    await site.player(),
    await site.player(),
    await site.player('ADMIN'),
  ];
  const { gameSessionId, characterId } = await seatedTable(host, player);
  const [{ name, value }] = (await sheetOf(player, characterId, 'skills { name value }')).skills;
  const { id } = (await admin.ask('{ skills { id name } }')).find((skill) => skill.name === name);
  expect(await refusalOf(admin, 'updateSkill', { id, input: { name: 'OBEAH' } })).toEqual([]);

  expect(
    (await sessionOf(host, gameSessionId, 'missingSkills { id }')).missingSkills,
  ).not.toContainEqual({ id });
  const { roll } = await act(
    player,
    'roll',
    { input: { characterId, skill: 'obeah' } },
    'roll { label outcome { faces total } }',
  );
  expect([roll.label, roll.outcome.total - roll.outcome.faces[0]]).toEqual([name, value]);
  await awardEach(host, gameSessionId, 1000);
  await act(player, 'levelUp', { characterId, input: { fromLevel: 1, skill: 'OBEAH' } });
  expect((await sheetOf(player, characterId, 'skills { name value }')).skills[0]).toEqual({
    name,
    value: value + 1,
  });
});

test('a class cannot have two titles at one level', async () => {
  const levelProgression = [
    { level: 1, title: 'One' },
    { level: 1, title: 'Other' },
  ];
  const { userErrors } = await act(await site.player('ADMIN'), 'createClass', {
    input: { name: 'Twice Titled', levelProgression },
  });
  expect(userErrors).toMatchObject([
    { field: 'levelProgression.1.level', messageKey: 'levelHasTitle' },
  ]);
});

test('a player cannot roll at a table for a character that does not sit there', async () => {
  const player = await site.player();
  const { gameSessionId } = await seatedTable(await site.player(), player);
  const input = { gameSessionId, characterId: await createCharacter(player), skill: 'LUCK' };
  expect(await refusalOf(player, 'roll', { input })).toEqual(['notSeated']);
});
