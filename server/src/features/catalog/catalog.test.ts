import { useTestSite } from '../../../test/test-site';

const site = useTestSite();

test('a visitor reads the 15 skills, each under its stat', async () => {
  const skills = await site.visitor().ask('{ skills { name stat } }');
  const under = (stat: string) =>
    skills.filter((skill) => skill.stat === stat).map(({ name }) => name);
  expect(under('MIND')).toEqual(['CREATE', 'FOCUS', 'CONVINCE', 'DETECT', 'STUDY']);
  expect(under('BODY')).toEqual(['DEXTERITY', 'SPEED', 'STRENGTH', 'STEALTH', 'RESILIENCE']);
  expect(under('SOUL')).toEqual(['MAGIC', 'FAITH', 'LUCK', 'INTUITION', 'CHARM']);
});

test('classes come with their titles, features and items', async () => {
  const classes = await site.visitor().ask(`{
    classes { name isComplete levelProgression { title feature { type } } startingItems { damageSkill { name } } }
  }`);
  const titles = classes.map(({ name, levelProgression }) => [
    name,
    levelProgression.map(({ title }) => title).join(', '),
  ]);
  expect(Object.fromEntries(titles)).toMatchObject({
    Artiste: 'Starving, Underground, Famous',
    Athlete: 'Rookie, Champion, Elite',
    Criminal: 'Rude Bwoy, Local Don, Area Leader',
    Mystic: 'Magician, Medium, Master',
    'Prayer Warrior': 'Devotee, Shepherd, Prophet',
    Scientist: 'Researcher, Expert, Pioneer',
  });
  expect(classes.filter(({ isComplete }) => isComplete)).toHaveLength(11);
  expect(classes[0].startingItems).toContainEqual({ damageSkill: { name: 'CREATE' } });
});

test('a restart never undoes an edit or a deletion', async () => {
  await site.sql("DELETE FROM classes WHERE name <> 'Medic'");
  await site.sql('UPDATE classes SET base_hp = 9');
  await site.restart();
  expect(await site.visitor().ask('{ classes { name baseHp } }')).toEqual([
    { name: 'Medic', baseHp: 9 },
  ]);
});
