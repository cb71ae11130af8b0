import { AUDIT_LOG, create, remove, update } from '../../../../test/admin-operations';
import { createCharacter, type Player } from '../../../../test/factories';
import { useTestSite } from '../../../../test/test-site';

const site = useTestSite();
const CLASSES = `{ classes {
  id name version baseHp baseDefence startingMoney isComplete description classSkill { name }
  subclasses { id name version example skillIncrease { amount skill { name } } }
  abilities { id name action } startingItems { id name version cost } levelProgression { level title }
} }`;
const SHEET = `query ($id: ID!) { character(id: $id) {
  className subclassName backgroundName maxHp money stats { mind body soul } skills { name value }
  abilities { name effect } classFeature title
} }`;

let admin: Player;
beforeAll(async () => {
  admin = await site.player('ADMIN');
});

const classNamed = async (name: string) =>
  (await admin.ask(CLASSES)).find((found) => found.name === name);
const idOf = async (list: string, name: string) =>
  (await admin.ask(`{ ${list} { id name } }`)).find((found) => found.name === name).id;

async function save(mutation: string, variables: Record<string, unknown>) {
  const { record, userErrors } = await admin.ask(mutation, variables);
  expect(userErrors).toEqual([]);
  return record;
}

test('a new skill, background and class make a character at once', async () => {
  await save(create('Skill'), { input: { name: ' haggle ', stat: 'SOUL' } });
  await save(create('Background'), {
    input: { name: 'Market', statAdjustment: { mind: -1, soul: 3 }, skills: ['haggle', 'LUCK'] },
  });
  await save(create('Class'), {
    input: {
      name: 'Higgler',
      baseHp: 8,
      startingMoney: 250,
      classSkill: 'Haggle',
      subclasses: [{ name: 'Wholesaler', skillIncrease: '+2 haggle' }],
      abilities: [
        { name: 'Brawta', effect: 'é'.repeat(2000) },
        { name: 'Trust', effect: 'Pay later.' },
      ],
      startingItems: [{ details: { name: 'Hand cart', damageDice: 'D6' } }],
      levelProgression: [{ title: 'Vendor' }],
    },
  });
  expect(await classNamed('Higgler')).toMatchObject({
    isComplete: true,
    abilities: [{ action: 'MAIN_ACTION' }, {}],
    startingItems: [{ name: 'Hand cart' }],
    levelProgression: [{ level: 1 }],
  });

  const id = await createCharacter(admin, { className: 'Higgler', background: 'Market' });
  expect(await admin.ask(SHEET, { id })).toMatchObject({
    title: 'Vendor',
    maxHp: 8,
    money: 250,
    stats: { mind: 1, body: 2, soul: 5 },
    skills: [
      { name: 'HAGGLE', value: 4 },
      { name: 'LUCK', value: 1 },
    ],
  });
});

test('a class with only a name is saved as incomplete', async () => {
  await save(create('Class'), { input: { name: 'Sketch' } });
  expect(await classNamed('Sketch')).toMatchObject({
    isComplete: false,
    baseHp: 0,
    baseDefence: 0,
  });
});

test.each([
  [{ name: '  ' }, 'name', 'Class name is required'],
  [{ name: ' mYSTIC ' }, 'name', 'A class with this name already exists'],
  [{ name: 'A', baseHp: -1 }, 'baseHp', 'Choose a number from 0 to 99.'],
  [{ name: 'A', classSkill: 'FLY' }, 'classSkill', 'There is no skill named FLY.'],
  [
    { name: 'A', abilities: [{ name: 'B', effect: ' ' }] },
    'abilities.0.effect',
    'This field is required.',
  ],
  [
    { name: 'A', subclasses: [{ name: 'B' }, { name: 'b' }] },
    'subclasses.1.name',
    'This name is already in use.',
  ],
  [
    { name: 'A', subclasses: [{ name: 'B', skillIncrease: '+1 fly' }] },
    'subclasses.0.skillIncrease',
    'There is no skill named FLY.',
  ],
  [
    { name: 'A', subclasses: [{ name: 'B', skillIncrease: 'STUDY' }] },
    'subclasses.0.skillIncrease',
    expect.stringContaining('+1 STUDY'),
  ],
  [
    {
      name: 'A',
      startingItems: [{ details: { name: 'New' } }, { details: { name: 'B', healAmount: 'lots' } }],
    },
    'startingItems.1.details.healAmount',
    expect.stringContaining('1d6'),
  ],
  [{ name: 'Mystic', startingItems: [{ details: { name: 'New' } }] }, 'name', expect.any(String)],
  [{ name: 'A\u0000' }, 'name', expect.stringContaining('cannot be stored')],
])('the class %j is refused at %s, and nothing is written', async (input, field, message) => {
  const before = await site.count('items');
  expect((await admin.ask(create('Class'), { input })).userErrors).toEqual([
    { code: 'INVALID', field, message },
  ]);
  expect(await site.count('items')).toBe(before);
});

test('an update keeps what it omits, with the same ids, and may keep its own name', async () => {
  const before = await classNamed('Medic');
  await save(update('Class'), { id: before.id, input: { name: 'MEDIC', classSkill: null } });
  expect(await classNamed('MEDIC')).toEqual({
    ...before,
    name: 'MEDIC',
    classSkill: null,
    version: 2,
  });

  expect(await save(update('Class'), { id: before.id, input: {} })).toMatchObject({ version: 2 });
  expect((await admin.ask(AUDIT_LOG, { filter: { recordId: before.id } })).nodes).toMatchObject([
    {
      change: {
        kind: 'CLASS',
        fields: [
          { field: 'name', before: 'Medic', after: 'MEDIC' },
          { field: 'classSkill', before: 'STUDY', after: null },
        ],
      },
    },
  ]);
});

test('the editors share records, so a stale class form conflicts with each of them', async () => {
  const opened = await classNamed('Athlete');
  const [subclass, item] = [opened.subclasses[0], opened.startingItems[0]];
  await save(update('Item'), { id: item.id, input: { cost: 999 }, expectedVersion: 1 });
  const startingItems = [{ id: item.id, expectedVersion: 1, details: { name: item.name } }];
  const staleItem = await admin.ask(update('Class'), {
    id: opened.id,
    input: { startingItems },
    expectedVersion: 1,
  });
  expect(staleItem.userErrors).toMatchObject([{ code: 'CONFLICT' }]);

  await save(update('Subclass'), {
    id: subclass.id,
    input: { example: 'Changed' },
    expectedVersion: 1,
  });
  const stale = await admin.ask(update('Class'), {
    id: opened.id,
    input: { baseHp: 9 },
    expectedVersion: 1,
  });
  expect(stale.userErrors).toMatchObject([{ code: 'CONFLICT' }]);
  const now = await classNamed('Athlete');
  expect([now.baseHp, now.subclasses[0].example, now.startingItems[0].cost]).toEqual([
    7,
    'Changed',
    999,
  ]);
});

test('within one save, subclasses can be renamed and reordered, and items can swap names', async () => {
  const {
    id,
    subclasses: [first, second],
    startingItems: [one, two],
  } = await classNamed('Student');
  const input = {
    subclasses: [
      { id: second.id, name: first.name },
      { name: 'Fresh' },
      { id: first.id, name: 'Renamed' },
    ],
    startingItems: [
      { id: one.id, details: { name: two.name } },
      { id: two.id, details: { name: one.name } },
    ],
  };
  await save(update('Class'), { id, input });
  expect(await classNamed('Student')).toMatchObject({
    subclasses: input.subclasses,
    startingItems: [
      { id: one.id, name: two.name },
      { id: two.id, name: one.name },
    ],
  });
});

test('a subclass moves to the end of another class', async () => {
  const [from, to] = [await classNamed('Criminal'), await classNamed('Artiste')];
  const [moved] = from.subclasses;
  await save(update('Subclass'), { id: moved.id, input: { classId: to.id } });
  expect(await classNamed('Criminal')).toMatchObject({
    version: 2,
    subclasses: from.subclasses.slice(1),
  });
  expect(await classNamed('Artiste')).toMatchObject({
    version: 2,
    subclasses: [...to.subclasses, { id: moved.id }],
  });
});

test('what other game data uses cannot be deleted, and the refusal lists its users', async () => {
  const skill = await admin.ask(remove('Skill'), { id: await idOf('skills', 'FAITH') });
  expect(skill.userErrors).toEqual(
    expect.arrayContaining([
      { code: 'IN_USE', field: 'id', message: 'Used by these classes: Prayer Warrior.' },
      { code: 'IN_USE', field: 'id', message: 'Used by these backgrounds: Supernatural.' },
    ]),
  );
  const item = await admin.ask(remove('Item'), {
    id: (await classNamed('Scientist')).startingItems[0].id,
  });
  expect(item.userErrors).toMatchObject([
    { code: 'IN_USE', message: 'Used by these classes: Scientist.' },
  ]);
});

test('no edit or deletion changes a character, and a deleted class stays deleted after a restart', async () => {
  const id = await createCharacter(admin);
  const sheet = await admin.ask(SHEET, { id });
  const mystic = await classNamed('Mystic');
  const logged = await site.count('audit_entries');

  await save(update('Skill'), { id: await idOf('skills', 'MAGIC'), input: { name: 'obeah' } });
  expect(await classNamed('Mystic')).toMatchObject({ version: 2, classSkill: { name: 'OBEAH' } });
  expect(await site.count('audit_entries')).toBe(logged + 1);
  await admin.ask(remove('Background'), { id: await idOf('backgrounds', 'Supernatural') });
  expect((await admin.ask(remove('Class'), { id: mystic.id })).deletedId).toBe(mystic.id);
  expect((await admin.ask(remove('Item'), { id: mystic.startingItems[0].id })).userErrors).toEqual(
    [],
  );

  await site.restart();
  admin.url = site.url;
  expect(await classNamed('Mystic')).toBeUndefined();
  expect(await admin.ask(SHEET, { id })).toEqual(sheet);
  expect((await admin.ask(remove('Class'), { id: mystic.id })).userErrors).toMatchObject([
    { code: 'NOT_FOUND' },
  ]);
});

test('the last background stays', async () => {
  const refusals: unknown[] = [];
  for (const { id } of await admin.ask('{ backgrounds { id } }')) {
    refusals.push(...(await admin.ask(remove('Background'), { id })).userErrors);
  }
  expect(refusals).toMatchObject([{ code: 'IN_USE' }]);
  expect(await site.count('backgrounds')).toBe(1);
});
