import fc from 'fast-check';
import { MAX_INVENTORY } from '../../play';
import { numbersOf, type CarriedItem, type CharacterSheet } from '../character-sheet';
import { counterLimits, COUNTERS } from '../counters';
import { applyCommand } from './apply-command';
import type { Command, LevelChoices, Obstacle } from './command';

const ability = (name: string) => ({ name, action: 'MAIN_ACTION' as const, effect: 'It works.' });

const item = (id: string, uses: number | null): CarriedItem => ({
  id,
  name: id,
  type: '',
  cost: 0,
  rarity: '',
  description: '',
  range: null,
  action: null,
  damageDice: null,
  damageSkill: null,
  damageCalc: null,
  damageType: null,
  healAmount: null,
  uses,
  usesLeft: uses,
  otherDetails: null,
});

/** She has 6 maximum HP, 1 CHARM, and 2 in every stat, so each harm track ends at 5. */
const SINGER: CharacterSheet = {
  name: 'Moonshine',
  origin: {
    characterClass: {
      name: 'Singer',
      emblem: '',
      feature: '',
      baseHp: 6,
      baseDefence: 3,
      classSkill: 'CHARM',
      abilities: ['Chant', 'Clash', 'Lullaby'].map(ability),
      startingItems: [],
      experienceBoosts: [],
      levelProgression: [],
    },
    subclass: { name: 'Soloist', feature: '', statIncrease: 'soul', skillIncrease: null },
    background: { name: 'Town', statAdjustment: { mind: 0, body: 0, soul: 0 }, skills: [] },
  },
  abilities: ['Chant', 'Clash'].map(ability),
  level: 1,
  experience: 1000,
  hp: 6,
  money: 150,
  physicalHarm: 0,
  spiritualHarm: 0,
  narrativeControl: 3,
  skillPoints: [],
  followers: [],
  inventory: [item('tonic', 1), item('drum', null)],
  notes: '',
  portraitId: null,
};

const hp = (by: number): Command => ({ type: 'adjustHp', by, track: 'spiritualHarm' });
const money = (by: number): Command => ({ type: 'adjustCounter', counter: 'money', by });
const use = (itemId: string, healing: number | null = null): Command => ({
  type: 'useItem',
  itemId,
  healing,
});
const levelUp = (choices: Partial<LevelChoices> = {}): Command => ({
  type: 'levelUp',
  choices: { fromLevel: 1, skill: 'STUDY', ...choices },
  catalogSkills: [{ name: 'STUDY', formerNames: [] }],
});

function accepted(sheet: CharacterSheet, command: Command) {
  const result = applyCommand(sheet, command);
  if ('reason' in result) throw new Error(`${command.type} was refused: ${result.reason}`);
  return result;
}

type Fields = Partial<CharacterSheet>;

test.each<[string, Fields, Command, Fields]>([
  ['damage lowers HP', {}, hp(-5), { hp: 1 }],
  ['falling to exactly 0 HP gives one harm', {}, hp(-6), { hp: 0, spiritualHarm: 1 }],
  ['damage to someone who is down gives no harm', { hp: 0 }, hp(-1), {}],
  ['healing stops at maximum HP', { hp: 1 }, hp(99), { hp: 6 }],
  ['all the money can be spent', {}, money(-150), { money: 0 }],
  [
    'harm stops at 0',
    { physicalHarm: 1 },
    { type: 'adjustCounter', counter: 'physicalHarm', by: -9 },
    { physicalHarm: 0 },
  ],
  [
    'rest heals the worse track',
    { hp: 0, physicalHarm: 1, spiritualHarm: 2 },
    { type: 'rest' },
    { hp: 6, spiritualHarm: 1 },
  ],
  [
    'rest heals physical harm on a tie',
    { physicalHarm: 2, spiritualHarm: 2 },
    { type: 'rest' },
    { physicalHarm: 1 },
  ],
  [
    'a session starts with 3 Narrative Control',
    { narrativeControl: 5 },
    { type: 'startSession' },
    { narrativeControl: 3 },
  ],
  ['a reroll costs 1', { narrativeControl: 1 }, { type: 'payForReroll' }, { narrativeControl: 0 }],
  ['an award adds up', {}, { type: 'awardExperience', amount: 300 }, { experience: 1300 }],
  [
    'using an item spends a use and heals',
    { hp: 1 },
    use('tonic', 2),
    { hp: 3, inventory: [{ ...item('tonic', 1), usesLeft: 0 }, item('drum', null)] },
  ],
  ['an unlimited item lasts, and negative healing does nothing', { hp: 1 }, use('drum', -1), {}],
  [
    'a level adds HP, a skill point and a swap, whatever the case of the names',
    {},
    levelUp({ skill: ' study', giveUp: 'chant', learn: 'LULLABY' }),
    { level: 2, hp: 7, skillPoints: ['STUDY'], abilities: ['Lullaby', 'Clash'].map(ability) },
  ],
  [
    'a level can raise a skill that the catalog has lost',
    {},
    levelUp({ skill: 'CHARM' }),
    { level: 2, hp: 7, skillPoints: ['CHARM'] },
  ],
])('%s', (_name, start, command, changed) => {
  const before = { ...SINGER, ...start };
  const { sheet, change } = accepted(before, command);
  expect(sheet).toEqual({ ...before, ...changed });
  expect(change?.after ?? {}).toEqual(changed);
});

test.each<[Obstacle, Fields, Command]>([
  [{ reason: 'notEnoughToSpend' }, {}, money(-151)],
  [
    { reason: 'notEnoughToSpend' },
    {},
    { type: 'adjustCounter', counter: 'narrativeControl', by: -4 },
  ],
  [{ reason: 'notEnoughToReroll' }, { narrativeControl: 0 }, { type: 'payForReroll' }],
  [{ reason: 'levelChanged' }, {}, levelUp({ fromLevel: 2 })],
  [{ reason: 'cannotLevelUp' }, { experience: 999 }, levelUp()],
  [{ reason: 'unknownSkill', name: 'Flying' }, {}, levelUp({ skill: 'Flying' })],
  [{ reason: 'skillAtMaximum', max: 5 }, { skillPoints: Array(5).fill('STUDY') }, levelUp()],
  [{ reason: 'cannotGiveUpAbility' }, {}, levelUp({ learn: 'Lullaby' })],
  [{ reason: 'cannotLearnAbility' }, {}, levelUp({ giveUp: 'Chant', learn: 'Clash' })],
  [
    { reason: 'inventoryFull', max: MAX_INVENTORY },
    { inventory: Array(MAX_INVENTORY).fill(item('stone', null)) },
    { type: 'addItem', item: item('rope', null) },
  ],
  [{ reason: 'itemNotCarried' }, {}, { type: 'dropItem', itemId: 'rope' }],
  [{ reason: 'noUsesLeft' }, { inventory: [item('tonic', 0)] }, use('tonic')],
  [{ reason: 'followerNameTaken' }, { followers: ['Pip'] }, { type: 'addFollower', name: 'Pip' }],
  [
    { reason: 'tooManyFollowers', max: 1 },
    { followers: ['Pip'] },
    { type: 'addFollower', name: 'Dot' },
  ],
])('the rules refuse with %j', (obstacle, start, command) => {
  expect(applyCommand({ ...SINGER, ...start }, command)).toEqual(obstacle);
});

describe('undo', () => {
  function undoAfter(start: CharacterSheet, first: Command, later: Command) {
    const { sheet, change } = accepted(start, first);
    return applyCommand(accepted(sheet, later).sheet, { type: 'undo', change: change! });
  }

  test('keeps a later change to the same counter', () => {
    expect(undoAfter(SINGER, hp(-3), hp(-1))).toMatchObject({ sheet: { hp: 5 } });
  });

  test('refuses to overwrite a later change to any other field', () => {
    const result = undoAfter(SINGER, use('tonic'), { type: 'dropItem', itemId: 'drum' });
    expect(result).toEqual({ reason: 'cannotUndo' });
  });

  test('refuses to take back money that has been spent', () => {
    expect(undoAfter(SINGER, money(100), money(-200))).toEqual({ reason: 'undoOutOfRange' });
  });

  test('refuses to take back a level whose higher harm limit is in use', () => {
    const fourth = { ...SINGER, level: 4, experience: 4000 };
    const harm: Command = { type: 'adjustCounter', counter: 'spiritualHarm', by: 6 };
    const result = undoAfter(fourth, levelUp({ fromLevel: 4 }), harm);
    expect(result).toEqual({ reason: 'undoOutOfRange' });
  });
});

describe('in any sequence of commands', () => {
  const amount = fc.oneof(fc.integer({ min: -8, max: 8 }), fc.integer());
  const name = fc.constantFrom('Pip', 'Dot', 'Chant', 'Lullaby');
  const itemId = fc.constantFrom('tonic', 'drum', 'rope');
  const track = fc.constantFrom('physicalHarm', 'spiritualHarm');
  const counter = fc.oneof(track, fc.constantFrom('money', 'narrativeControl'));
  const choices = fc.record({
    fromLevel: fc.integer({ min: 3, max: 5 }),
    skill: fc.constantFrom('STUDY', 'CHARM'),
  });
  const swap = fc.constantFrom({}, { giveUp: 'Chant', learn: 'Lullaby' });
  const anyCommand: fc.Arbitrary<Command> = fc.oneof(
    fc.record({ type: fc.constant('adjustHp'), by: amount, track }),
    fc.record({ type: fc.constant('adjustCounter'), by: amount, counter }),
    fc.record({ type: fc.constantFrom('rest', 'startSession', 'payForReroll') }),
    fc.record({ type: fc.constant('awardExperience'), amount: fc.nat() }),
    fc.tuple(choices, swap).map(([chosen, swapped]) => levelUp({ ...chosen, ...swapped })),
    fc.record({ type: fc.constant('addItem'), item: fc.uuid().map((id) => item(id, 2)) }),
    fc.record({ type: fc.constant('dropItem'), itemId }),
    fc.record({ type: fc.constant('useItem'), itemId, healing: amount }),
    fc.record({ type: fc.constantFrom('addFollower', 'removeFollower', 'rename'), name }),
    fc.record({ type: fc.constant('saveNotes'), notes: fc.string() }),
    fc.record({ type: fc.constant('setPortrait'), portraitId: fc.option(fc.uuid()) }),
  );

  /** Plays from level 3, so that some sequences reach the stat that level 5 raises. */
  function checkEachStep(check: (sheet: CharacterSheet, command: Command) => void) {
    const property = fc.property(fc.array(anyCommand, { maxLength: 40, size: 'max' }), (list) => {
      let sheet = { ...SINGER, level: 3, experience: 9000 };
      for (const command of list) {
        check(sheet, command);
        const result = applyCommand(sheet, command);
        if ('sheet' in result) sheet = result.sheet;
      }
    });
    fc.assert(property, { seed: 21, numRuns: 100 });
  }

  test('every counter stays in its range', () => {
    checkEachStep((before, command) => {
      const result = applyCommand(before, command);
      if ('reason' in result) return;
      const { sheet } = result;
      const limits = counterLimits(numbersOf(sheet));
      expect(COUNTERS.filter((key) => !(sheet[key] >= 0 && sheet[key] <= limits[key]))).toEqual([]);
    });
  });

  test('an undo restores the sheet, unless the change is final', () => {
    const finalTypes = ['startSession', 'payForReroll', 'awardExperience', 'setPortrait'];
    checkEachStep((before, command) => {
      const result = applyCommand(before, command);
      if ('reason' in result || !result.change) return;
      // The change goes through JSON, as it does when the history stores it.
      const change = JSON.parse(JSON.stringify(result.change));
      const undone = applyCommand(result.sheet, { type: 'undo', change });
      const expected = finalTypes.includes(command.type) ? 'cannotUndo' : before;
      expect('reason' in undone ? undone.reason : undone.sheet).toEqual(expected);
    });
  });

  test('neither the sheet nor the command is modified', () => {
    checkEachStep((sheet, command) => {
      const original = JSON.stringify([sheet, command]);
      applyCommand(sheet, command);
      expect(JSON.stringify([sheet, command])).toBe(original);
    });
  });
});
