import { bundledClasses } from '../../../../content/bundled-classes';
import type { Player } from '../../../../test/factories';
import { useTestSite } from '../../../../test/test-site';
import { mechanicsSchema } from './mechanics-schema';

const site = useTestSite();
const IMPORT = `mutation ($json: String!) {
  importCatalog(json: $json) { userErrors { field messageKey } }
}`;
const PATH = 'items["Bay Rum"].mechanics';

let admin: Player;
let bundled: string;
const exported = async () => (await admin.download('/admin/catalog.json')).text();
const bayRumIn = (file) => file.items.find(({ name }) => name === 'Bay Rum');

beforeAll(async () => {
  admin = await site.player('ADMIN');
  bundled = await exported();
});

async function importWith(mechanics: unknown) {
  const file = JSON.parse(bundled);
  bayRumIn(file).mechanics = mechanics;
  return (await admin.ask(IMPORT, { json: JSON.stringify(file) })).userErrors;
}

async function stored(mechanics: unknown) {
  expect(await importWith(mechanics)).toEqual([]);
  return bayRumIn(JSON.parse(await exported())).mechanics;
}

const effect = (fields: object) => ({ effects: [fields] });

test('every bundled mechanics passes unchanged', () => {
  const all = bundledClasses
    .flatMap((content) => [
      content,
      ...content.subclasses,
      ...content.abilities,
      ...content.startingItems,
      ...content.levelProgression.map(({ feature }) => feature),
    ])
    .flatMap((entry) => entry?.mechanics ?? []);
  expect(all.length).toBeGreaterThan(150);
  expect(all.map((mechanics) => mechanicsSchema.parse(mechanics))).toStrictEqual(all);
});

test.each([
  [2, '2'],
  [-2, '-2'],
  ['+2', '2'],
  ['−2', '-2'],
  ['-0', '0'],
  ['- 1d4', '-1d4'],
  ['–W6', '-1d6'],
  ['+ 1D4 + 1', '1d4+1'],
  ['1d4-1', '1d4-1'],
])('the amount %j is stored as %j', async (by, spelling) => {
  expect(await stored(effect({ adjust: 'HP', by }))).toEqual(
    effect({ adjust: 'HP', by: spelling }),
  );
});

test('loose spellings are read, and whatever says nothing is dropped', async () => {
  expect(
    await stored({
      trigger: '',
      range: 'near',
      limit: 'Scene',
      gate: { kind: 'check', skill: ' no such skill', against: 'luck', difficulty: 'HARD' },
      effects: [
        { adjust: 'money', by: 'd8', times: '10', isSpiritual: true, until: 'scene', skills: [] },
        { modify: 'Roll', by: 1, skills: ['luck', 'LUCK'], onlyAttacks: 'TRUE', toSelf: false },
        { mark: 'no main action', by: 3, skill: 'LUCK', when: 'natural one', condition: ' ' },
      ],
    }),
  ).toEqual({
    limit: 'SCENE',
    gate: { kind: 'CHECK', skill: 'NO SUCH SKILL', difficulty: 'hard' },
    effects: [
      { adjust: 'MONEY', by: '1d8', times: 10 },
      { modify: 'ROLL', by: '1', skills: ['LUCK'], onlyAttacks: true },
      { mark: 'NO_MAIN_ACTION', when: 'NATURAL_ONE' },
    ],
  });
});

test.each([[null], [''], [{}], [{ effects: [], range: 'FAR' }]])('%j is prose', async (empty) => {
  expect(await stored(empty)).toBeNull();
});

const CHECK = { kind: 'CHECK', skill: 'LUCK' };
const BY = '.effects[0].by';

test.each<[unknown, string, string]>([
  ['fire', '', 'invalid'],
  [{ script: 'x' }, '.script', 'unknownField'],
  [effect({}), '.effects[0]', 'oneOperationRequired'],
  [effect({ mark: 'ASLEEP', clear: 'AFRAID' }), '.effects[0]', 'oneOperationRequired'],
  [effect({ mark: 'ON_FIRE' }), '.effects[0].mark', 'notOneOf'],
  [effect({ adjust: 'HP' }), BY, 'required'],
  [effect({ override: 'SET_SKILL' }), BY, 'required'],
  [effect({ adjust: 'HP', by: 100 }), BY, 'amountInvalid'],
  [effect({ adjust: 'HP', by: 1.5 }), BY, 'amountInvalid'],
  [effect({ adjust: 'HP', by: '--2' }), BY, 'amountInvalid'],
  [effect({ adjust: 'HP', by: '-1d4+1' }), BY, 'amountAmbiguous'],
  [effect({ adjust: 'HP', by: '-1+1d4-1' }), BY, 'amountAmbiguous'],
  [effect({ adjust: 'MONEY', by: '1d4-50' }), BY, 'amountChangesSign'],
  [effect({ adjust: 'MONEY', by: '0-1d4' }), BY, 'amountChangesSign'],
  [effect({ modify: 'ROLL', by: '1d4' }), BY, 'amountNotDice'],
  [effect({ adjust: 'REVIVE', by: -1 }), BY, 'amountNotNegative'],
  [effect({ override: 'SET_DEFENCE', by: -1 }), BY, 'amountNotNegative'],
  [effect({ modify: 'MAX_HP', by: 2 }), BY, 'maxHpOnlyFalls'],
  [effect({ adjust: 'HP', by: 1, times: 101 }), '.effects[0].times', 'outOfRange'],
  [effect({ override: 'USE_SKILL' }), '.effects[0].skill', 'required'],
  [effect({ mark: 'ASLEEP', when: 'WIN' }), '.effects[0].when', 'whenNeedsRoll'],
  [effect({ override: 'NO_HARM' }), '.effects[0].override', 'overrideNeedsHit'],
  [effect({ mark: 'ASLEEP', condition: 'x'.repeat(101) }), '.effects[0].condition', 'tooLong'],
  [effect({ mark: 'ASLEEP', condition: 'a\nb' }), '.effects[0].condition', 'unsupportedCharacters'],
  [effect({ override: 'FAIL', skills: [...'ABCDE'] }), '.effects[0].skills', 'tooMany'],
  [{ effects: Array(7).fill({ mark: 'ASLEEP' }) }, '.effects', 'tooMany'],
  [{ target: 'ONE', ...effect({ adjust: 'MONEY', by: -5 }) }, BY, 'takesOnlyFromActor'],
  [{ gate: { kind: 'CHECK' } }, '.gate.skill', 'required'],
  [{ gate: { kind: 'ATTACK', skill: 'LUCK' } }, '.target', 'rollNeedsTarget'],
  [{ trigger: 'ALWAYS', gate: CHECK }, '.gate', 'alwaysHasNoRoll'],
  [{ trigger: 'ALWAYS', target: 'ONE' }, '.target', 'alwaysHasNoRoll'],
])('%j is refused at "%s" as %s', async (mechanics, field, messageKey) => {
  expect(await importWith(mechanics)).toEqual([{ field: PATH + field, messageKey }]);
});
