import fc from 'fast-check';
import { HARM_LIMIT_BONUS } from '../../../../../rules/play';
import { createCharacter, PASSWORD, type Player } from '../../../../test/factories';
import { feedOf, tableOf } from '../../../../test/fight';
import { act, refusalOf } from '../../../../test/hosting';
import type { Json } from '../../../../test/json';
import { openTable, type Hero, type OpenTable } from '../../../../test/open-table';
import { sheetOf } from '../../../../test/play';
import { useTestSite } from '../../../../test/test-site';

const site = useTestSite();
let host: Player;
let table: OpenTable;
beforeEach(async () => {
  host = await site.player();
  table = await openTable(host);
});

const seat = async (className: string, ...names: string[]) =>
  table.seat(await site.player(), className, ...names);
const settle = (mutation: string, { id }: Json) => refusalOf(host, mutation, { entryId: id });
const apply = async (entry: Json) => expect(await settle('applyOutcome', entry)).toEqual([]);
const numbersOf = ({ client, characterId }: Hero) =>
  sheetOf(client, characterId, 'hp physicalHarm spiritualHarm money narrativeControl');
/** With this an 8 wins any contest against the foe, and a 1 loses it. */
const WIN = { faces: [8], modifier: 1 };
const LOSE = { faces: [1], modifier: -5 };

test('a contest hurts the loser, and each number shows its parts', async () => {
  const artiste = await seat('Artiste', 'Clash');
  const won = await artiste.use('Clash', { ...WIN, faces: [8, 3], targetIds: [table.foeId] });
  expect(won.text).toMatch(/^Artiste uses Clash\. Artiste beats Calf, 1\d to \d\. Calf: −3 HP\.$/);
  expect(won.rolls).toEqual([
    {
      parts: [
        { name: 'CREATE', amount: 1 },
        { name: 'Modifier', amount: 1 },
      ],
      opposingParts: [{ name: 'FOCUS', amount: 0 }],
    },
  ]);
  await apply(won);
  await apply(await artiste.use('Clash', { ...LOSE, against: 2 }));
  expect([(await table.turnOf(table.foeId)).hp, (await numbersOf(artiste)).hp]).toEqual([12, 4]);
});

test('a use comes back with a new scene, a dismissal or an Encore, and a session’s does not', async () => {
  const artiste = await seat('Artiste', 'All Part of the Show', 'Pass the Hat');
  const left = async () => [
    await artiste.usesLeft('All Part of the Show'),
    await artiste.usesLeft('Pass the Hat'),
  ];
  await artiste.use('All Part of the Show');
  const hat = await artiste.use('Pass the Hat', { faces: [8, 3] });
  expect([hat.text, await left()]).toEqual([
    'Artiste uses Pass the Hat. Success. Artiste: +30 fc.',
    [0, 0],
  ]);
  await settle('dismissOutcome', hat);
  expect(await left()).toEqual([0, 1]);
  await settle('undoOutcome', hat);
  await table.asHost('endScene');
  expect(await left()).toEqual([1, 0]);
  expect((await artiste.use('Pass the Hat')).warnings).toEqual(['SPENT']);

  await site.sql(`UPDATE characters SET level = 5 WHERE id = '${artiste.characterId}'`);
  await apply(await artiste.use('Encore'));
  expect((await artiste.use('Pass the Hat')).warnings).toEqual([]);
  expect(await left()).toEqual([1, 0]);
});

test('First Aid helps each person once a scene, and a new scene gets the downed up', async () => {
  const [medic, other] = [await seat('Medic'), await seat('Student')];
  const warningsFor = async ({ id }: Hero) =>
    (await medic.use('First Aid', { targetIds: [id] })).warnings;
  expect([await warningsFor(other), await warningsFor(medic), await warningsFor(other)]).toEqual([
    [],
    [],
    ['SPENT'],
  ]);
  await apply(await table.charge(other, 6));
  await table.asHost('endScene');
  expect(await numbersOf(other)).toMatchObject({ hp: 1, physicalHarm: 1 });
  expect(await warningsFor(other)).toEqual([]);
});

test('a one-off bonus counts once on a plain roll of its skill, and the same name counts once', async () => {
  const artiste = await seat('Artiste');
  for (const name of ['Rhyme Book', 'Draw a Crowd', 'Draw a Crowd'])
    await apply(await artiste.use(name));
  const totals = [];
  for (const skill of ['STEALTH', 'CREATE', 'CREATE'])
    totals.push((await artiste.roll({ skill, faces: [4] })).outcome.total);
  expect(totals).toEqual([4, 4 + 1 + 2, 4 + 1 + 1]);
  await table.asHost('endScene');
  expect((await artiste.roll({ skill: 'CREATE', faces: [4] })).outcome.total).toBe(5);
});

test('a condition in prose counts only when it is ticked, also in a requested check', async () => {
  const criminal = await seat('Criminal', 'From the Blind Side', 'Eyes Behind');
  const input = { targetIds: [table.foeId] };
  const plain = await criminal.preview('Ratchet Knife', input);
  const ticked = plain.conditions.filter((each: string) => each.startsWith('From the Blind Side'));
  expect(ticked).toHaveLength(1);
  expect((await criminal.preview('Ratchet Knife', { ...input, ticked })).chance).toBeGreaterThan(
    plain.chance,
  );
  const stab = await criminal.use('Ratchet Knife', { ...input, ...WIN, faces: [8, 2], ticked });
  expect(stab.text).toMatch(/ 3 damage\.$/);

  const request = { turnIds: [criminal.id], skill: 'STUDY' };
  const { entry } = await table.asHost('requestCheck', { input: request }, 'entry { id }');
  const answer = { entryId: entry.id, faces: [3], ticked: plain.conditions };
  const { roll } = await act(criminal.client, 'answerCheck', answer, 'roll { outcome { total } }');
  expect(roll.outcome.total).toBe(5);
});

test('an effect ends with its turn, comes back when the turn does, and outlives a resumed fight', async () => {
  const mystic = await seat('Mystic', 'Scatter Rice');
  const labels = async () => (await table.turnOf(table.foeId)).effects.map(({ text }) => text);
  const counting = ['Scatter Rice: no Main Action, until Calf’s next turn ends'];
  await table.asHost('nextTurn');
  await apply(await mystic.use('Scatter Rice', { ...WIN, targetIds: [table.foeId] }));
  await table.asHost('nextTurn');
  expect((await table.charge(mystic, 1)).warnings).toEqual(['HINDERED']);
  await table.asHost('nextTurn');
  expect(await labels()).toEqual([]);
  await table.asHost('previousTurn');
  expect(await labels()).toEqual(counting);
  await table.asHost('endFight');
  await table.asHost('resumeFight');
  expect(await labels()).toEqual(counting);
});

test.each([
  ['before', [1, 0]],
  ['after', [0, 1]],
])('a reaction changes a hit, when applied %s it', async (_when, order) => {
  const [warrior, student] = [
    await seat('Prayer Warrior', 'Stand in the Gap'),
    await seat('Student'),
  ];
  const hit = await table.charge(student, 5);
  const reaction = await warrior.use('Stand in the Gap', { ...WIN, targetIds: [student.id] });
  for (const index of order) await apply([hit, reaction][index]);
  expect([await numbersOf(warrior), await numbersOf(student)]).toMatchObject([
    { hp: 7 - 4 },
    { hp: 5, physicalHarm: 0 },
  ]);
  expect((await feedOf(host, table.id))[0]).toMatch(/Prayer Warrior: −4 HP\.$/);

  await settle('undoOutcome', reaction);
  expect([await numbersOf(warrior), await numbersOf(student)]).toMatchObject([
    { hp: 7 },
    { hp: 0, physicalHarm: 1 },
  ]);
});

test('a late reaction gives no second harm to someone who has since gone down', async () => {
  const artiste = await seat('Artiste', 'Death Scene');
  await apply(await table.charge(artiste, 2));
  await act(host, 'adjustHp', { characterId: artiste.characterId, by: -9 });
  await apply(await artiste.use('Death Scene', LOSE));
  const { hp, physicalHarm, spiritualHarm } = await numbersOf(artiste);
  expect([hp, physicalHarm + spiritualHarm]).toEqual([0, 1]);
});

test('a swapped character has none of the effects or spent uses of the one before', async () => {
  const artiste = await seat('Artiste', 'Pass the Hat');
  await artiste.use('Pass the Hat');
  await table.asHost('addCondition', { turnId: artiste.id, mark: '#POISONED' });
  const understudy = { name: 'Understudy', className: 'Artiste', chosen: ['Pass the Hat'] };
  const characterId = await createCharacter(artiste.client, understudy);
  const swap = { gameSessionId: table.id, characterId };
  expect(await refusalOf(artiste.client, 'swapCharacter', swap)).toEqual([]);
  expect((await table.turnOf(artiste.id)).effects).toEqual([]);
  expect(await artiste.usesLeft('Pass the Hat')).toBe(1);
});

test('dismissing gives back an item’s charge, but never more than it had when new', async () => {
  const mystic = await seat('Mystic');
  const salt = await mystic.use('Pouch of Coarse Salt');
  const left = [await mystic.usesLeft('Pouch of Coarse Salt')];
  for (const mutation of ['dismissOutcome', 'dismissOutcome', 'undoOutcome']) {
    await settle(mutation, salt);
    left.push(await mystic.usesLeft('Pouch of Coarse Salt'));
  }
  expect(left).toEqual([2, 3, 3, 2]);

  const { history } = await sheetOf(mystic.client, mystic.characterId, 'history { nodes { id } }');
  const change = { characterId: mystic.characterId, changeId: history.nodes[0].id };
  expect(await refusalOf(mystic.client, 'undoSheetChange', change)).toEqual([]);
  await settle('dismissOutcome', salt);
  expect(await mystic.usesLeft('Pouch of Coarse Salt')).toBe(3);
});

test('a reaction with no hit to answer is a warning, and changes nothing', async () => {
  const professional = await seat('Professional', 'Fully Insured');
  expect(await professional.use('Fully Insured')).toMatchObject({
    status: 'NO_EFFECT',
    warnings: ['NO_HIT'],
  });
});

test('conditions change numbers: a sleeper has no Defence and wakes when hurt', async () => {
  const mystic = await seat('Mystic');
  const give = (mark: string) => table.asHost('addCondition', { turnId: mystic.id, mark });
  const defence = async () => (await table.turnOf(mystic.id)).vitals.defence;
  for (const mark of ['#IN_COVER', '#IN_COVER', '#POISONED']) await give(mark);
  expect(await defence()).toBe(4);
  expect((await mystic.roll({ skill: 'SPEED', faces: [4] })).outcome.total).toBe(3);

  await give('#ASLEEP');
  expect(await defence()).toBe(0);
  const hit = await table.charge(mystic, 1);
  await apply(hit);
  expect(await defence()).toBe(4);
  await settle('undoOutcome', hit);
  expect(await defence()).toBe(0);

  const { effects } = await table.turnOf(mystic.id);
  const place = { gameSessionId: table.id, turnId: mystic.id };
  await act(mystic.client, 'clearEffect', { ...place, effectId: effects.at(-1).id });
  expect(await defence()).toBe(4);
  const onFoe = { ...place, turnId: table.foeId, mark: '#ASLEEP' };
  expect(await refusalOf(mystic.client, 'addCondition', onFoe)).toEqual(['notInControl']);
  expect(await refusalOf(host, 'addCondition', { ...onFoe, mark: '#WARDED' })).toEqual([
    'notOneOf',
  ]);
});

test('fasting lowers the HP that healing reaches, and a charm takes a spiritual harm', async () => {
  const warrior = await seat('Prayer Warrior', 'Fasting', 'Call Them by Name');
  const mystic = await seat('Mystic', 'Ward Maker');
  await apply(await warrior.use('Fasting'));
  await apply(await warrior.use('Olive Oil', { targetIds: [warrior.id] }));
  expect((await table.turnOf(warrior.id)).vitals).toMatchObject({ hp: 5, maxHp: 5 });
  await act(host, 'adjustHp', { characterId: warrior.characterId, by: 2 });
  expect((await table.turnOf(warrior.id)).vitals).toMatchObject({ hp: 5, maxHp: 5 });
  await apply(await table.charge(warrior, 1));
  expect((await numbersOf(warrior)).hp).toBe(4);

  await apply(await mystic.use('Ward Maker', { targetIds: [warrior.id] }));
  const harms = [];
  for (let count = 0; count < 2; count += 1) {
    await apply(await warrior.use('Call Them by Name', { ...LOSE, against: 2 }));
    harms.push((await numbersOf(warrior)).spiritualHarm);
  }
  expect(harms).toEqual([0, 1]);
});

test('the game master cannot raise a price, or move it to another purse', async () => {
  const [politician, other] = [await seat('Politician', 'Fixer'), await seat('Student')];
  const { id: entryId } = await politician.use('Fixer');
  for (const input of [{ by: 5 }, { targetId: other.id }])
    expect(await refusalOf(host, 'changeOutcome', { entryId, input })).toEqual(['invalid']);
});

test('nobody has more than twelve effects, and a deleted account takes those that it gave', async () => {
  const [keeper, other] = [await seat('Law Keeper'), await seat('Student')];
  const cuff = () => keeper.use('Steel Handcuffs', { targetIds: [other.id] });
  for (let count = 0; count < 12; count += 1) await apply(await cuff());
  expect(await settle('applyOutcome', await cuff())).toEqual(['tooManyEffects']);

  await act(keeper.client, 'deleteAccount', { input: { currentPassword: PASSWORD } });
  expect(JSON.stringify(await site.sql('SELECT * FROM table_states'))).not.toContain(
    keeper.client.id,
  );
  expect((await table.turnOf(other.id)).effects).toEqual([]);
});

async function expectHarmAndUsesInRange(heroes: Hero[]) {
  for (const { id, client, characterId } of heroes) {
    const fields = 'physicalHarm spiritualHarm stats { body soul }';
    const { stats, ...harm } = await sheetOf(client, characterId, fields);
    expect(harm.physicalHarm).toBeLessThanOrEqual(stats.body + HARM_LIMIT_BONUS);
    expect(harm.spiritualHarm).toBeLessThanOrEqual(stats.soul + HARM_LIMIT_BONUS);
    const selection = `actions(actorId: "${id}") { usesLeft }`;
    const { actions } = await tableOf<Json>(client, table.id, selection);
    expect(actions.filter(({ usesLeft }) => usesLeft < 0)).toEqual([]);
  }
}

test('any abilities keep every number in range, and undoing them restores everything', async () => {
  const heroes = [
    await seat('Prayer Warrior', 'Fasting', 'Stand in the Gap'),
    await seat('Medic', 'Talk It Through', 'Adrenaline'),
    await seat('Criminal', 'Name Your Price', 'Lights Out', 'Enforcer'),
    await seat('Mystic', 'Send It Back', 'Cork the Bottle', 'Ward Maker'),
  ];
  const ids = [...heroes.map(({ id }) => id), table.foeId];
  const moves = heroes.flatMap((hero) => hero.chosen.map((name) => ({ hero, name })));
  const snapshot = async () => ({
    sheets: await Promise.all(heroes.map(numbersOf)),
    ...(await tableOf<Json>(host, table.id, 'turnOrder { vitals { hp maxHp } effects { text } }')),
  });
  const step = fc.record({
    move: fc.option(fc.constantFrom(...moves.keys()), { freq: 3 }),
    target: fc.nat(ids.length - 1),
    isWon: fc.boolean(),
  });

  const property = fc.asyncProperty(
    fc.array(step, { minLength: 8, maxLength: 8 }),
    async (list) => {
      const applied: [Json, Json][] = [];
      for (const { move, target, isWon } of list) {
        const { hero, name } = moves[move ?? 0]!;
        const hasGate = !['Fasting', 'Lights Out', 'Enforcer', 'Ward Maker'].includes(name);
        const input = {
          ...(hasGate && (isWon ? WIN : LOSE)),
          targetIds: [ids[target]],
          against: 0,
        };
        const entry = await (move === null
          ? table.charge(heroes[target % heroes.length]!, 4)
          : hero.use(name, input));
        applied.unshift([entry, await snapshot()]);
        await apply(entry);
        const { sheets, turnOrder } = await snapshot();
        expect(Math.min(...sheets.flatMap(Object.values))).toBeGreaterThanOrEqual(0);
        for (const { vitals } of turnOrder) expect(vitals.hp).toBeLessThanOrEqual(vitals.maxHp);
        await expectHarmAndUsesInRange(heroes);
      }
      for (const [entry, before] of applied) {
        expect(await settle('undoOutcome', entry)).toEqual([]);
        expect(await snapshot()).toEqual(before);
      }
    },
  );
  await fc.assert(property, { seed: 15, numRuns: 4 });
});
