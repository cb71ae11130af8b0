import { characterChoices, createCharacter, type Player } from '../../../test/factories';
import { CATALOG, CREATE_CHARACTER, SHEET } from '../../../test/operations';
import { useTestSite } from '../../../test/test-site';

const site = useTestSite();

const CLASSES = [
  ['Artiste', 6, 150, 'CREATE'],
  ['Athlete', 7, 150, 'SPEED'],
  ['Criminal', 6, 200, 'STEALTH'],
  ['Law Keeper', 7, 180, 'DETECT'],
  ['Medic', 6, 200, 'STUDY'],
  ['Mystic', 6, 150, 'MAGIC'],
  ['Politician', 6, 200, 'CHARM'],
  ['Prayer Warrior', 7, 120, 'FAITH'],
  ['Professional', 6, 300, 'FOCUS'],
  ['Scientist', 5, 180, 'STUDY'],
  ['Student', 5, 100, 'STUDY'],
] as const;

const BACKGROUNDS = [
  ['Country', { mind: 2, body: 3, soul: 3 }, ['RESILIENCE', 'INTUITION']],
  ['Downtown', { mind: 2, body: 4, soul: 2 }, ['STEALTH', 'STRENGTH']],
  ['Uptown', { mind: 4, body: 2, soul: 2 }, ['STUDY', 'CHARM']],
  ['Supernatural', { mind: 2, body: 2, soul: 4 }, ['MAGIC', 'FAITH']],
] as const;

test.each(CLASSES)(
  'a %s has the right numbers in every subclass and background',
  async (className, hp, money, classSkill) => {
    const player = await site.player();
    const { subclasses } = (await player.ask(CATALOG)).find(({ name }) => name === className);
    expect(subclasses.length).toBeGreaterThanOrEqual(3);

    for (const [background, stats, backgroundSkills] of BACKGROUNDS) {
      const choices = await characterChoices(player, { className, background });
      for (const subclass of subclasses) {
        const input = { ...choices, subclassId: subclass.id };
        const { character } = await player.ask(CREATE_CHARACTER, { input });

        expect(character).toMatchObject({ className, stats, hp, maxHp: hp, defence: 3, money });
        expect(character).toMatchObject({ level: 1, experience: 0, nextLevel: 1000 });
        const points = character.skills.flatMap(({ name, value }) => Array(value).fill(name));
        const expected = [classSkill, subclass.skillIncrease.skill.name, ...backgroundSkills];
        expect(points.sort()).toEqual(expected.sort());
      }
    }
  },
);

describe('bad choices', () => {
  let player: Player;
  let mystic;
  let medic;
  beforeAll(async () => {
    player = await site.player();
    mystic = await characterChoices(player);
    medic = await characterChoices(player, { className: 'Medic' });
  });

  test.each([
    ['a blank name', () => ({ name: ' \u200b ' }), 'name', 'Please enter a character name'],
    ['a long name', () => ({ name: 'x'.repeat(81) }), 'name', 'Use at most 80 characters.'],
    ['a NUL', () => ({ name: 'a\0b' }), 'name', 'cannot be stored'],
    ['half an emoji', () => ({ name: 'a\ud83d' }), 'name', 'cannot be stored'],
    ['a malformed class', () => ({ classId: 'x' }), 'classId', 'Please select a character class'],
    [
      'an unknown class',
      () => ({ classId: player.id }),
      'classId',
      'Please select a character class',
    ],
    [
      "another class's subclass",
      () => ({ subclassId: medic.subclassId }),
      'subclassId',
      'subclass',
    ],
    [
      'an unknown background',
      () => ({ backgroundId: player.id }),
      'backgroundId',
      'Please select a character background',
    ],
    [
      'one ability',
      () => ({ abilityIds: [mystic.abilityIds[0]] }),
      'abilityIds',
      'Please select two abilities',
    ],
    [
      'one ability twice',
      () => ({ abilityIds: Array(2).fill(mystic.abilityIds[0]) }),
      'abilityIds',
      'two',
    ],
    ['three abilities', () => ({ abilityIds: [...mystic.abilityIds, 'x'] }), 'abilityIds', 'two'],
    ["another class's abilities", () => ({ abilityIds: medic.abilityIds }), 'abilityIds', 'two'],
  ])('%s names the field and saves nothing', async (_case, change, field, message) => {
    expect(await player.ask(CREATE_CHARACTER, { input: { ...mystic, ...change() } })).toEqual({
      character: null,
      userErrors: [{ code: 'INVALID', field, message: expect.stringContaining(message) }],
    });
    expect(await player.ask('{ characters { totalCount } }')).toEqual({ totalCount: 0 });
  });
});

test('accents and emoji survive, and each counts as one character', async () => {
  const player = await site.player();
  const name = `Zoë ${'👻'.repeat(76)}`;
  const input = await characterChoices(player, { name: ` ${name} ` });
  expect((await player.ask(CREATE_CHARACTER, { input })).character.name).toBe(name);
});

test('the hundredth character is the last, even for requests that race', async () => {
  const player = await site.player();
  const input = await characterChoices(player);
  const attempts = Array.from({ length: 103 }, () => player.ask(CREATE_CHARACTER, { input }));
  const refused = (await Promise.all(attempts)).flatMap(({ userErrors }) => userErrors);
  expect(refused.map(({ message }) => message)).toEqual(
    Array(3).fill(expect.stringContaining('at most 100')),
  );
});

test('editing or deleting a class leaves its characters as they were', async () => {
  const player = await site.player();
  const id = await createCharacter(player, { className: 'Student' });
  const read = () => player.ask(`query ($id: ID!) { character(id: $id) { ${SHEET} } }`, { id });
  const before = await read();

  await site.sql('UPDATE backgrounds SET soul = 0');
  await site.sql("DELETE FROM classes WHERE name = 'Student'");
  expect(await read()).toEqual(before);
});

test('a class without a subclass is incomplete and cannot be chosen', async () => {
  const player = await site.player();
  const input = await characterChoices(player, { className: 'Athlete' });
  await site.sql('DELETE FROM subclasses WHERE class_id = $1', [input.classId]);

  expect(await player.ask('{ classes { name isComplete } }')).toContainEqual({
    name: 'Athlete',
    isComplete: false,
  });
  expect((await player.ask(CREATE_CHARACTER, { input })).userErrors).toMatchObject([
    { field: 'classId' },
  ]);
});
