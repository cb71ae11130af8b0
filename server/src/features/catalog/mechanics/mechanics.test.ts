import { AUDIT_LOG, create, update } from '../../../../test/admin-operations';
import { createCharacter, type Player } from '../../../../test/factories';
import { withoutMechanics } from '../../../../test/json';
import { sheetOf } from '../../../../test/play';
import { useTestSite } from '../../../../test/test-site';

const site = useTestSite();
const SUMMARY = 'mechanics { summary }';
const CLASSES = `{
  classes {
    id name ${SUMMARY}
    subclasses { id name ${SUMMARY} }
    abilities { name action effect ${SUMMARY} }
    startingItems { id name description otherDetails ${SUMMARY} }
    levelProgression { feature { ${SUMMARY} } }
  }
}`;
const PREVIEW = `query ($mechanics: MechanicsInput!) {
  previewMechanics(mechanics: $mechanics, name: "Hex") { summary userErrors { field message } }
}`;
const FIRST_AID = 'Once a scene for each target. One target. Range: Close. For the target: +2 HP.';
const BAY_RUM = 'One target. Range: Close. For the target: no longer asleep.';

let admin: Player;
let bundled: string;
const exported = async () => (await admin.download('/admin/catalog.json')).text();
const named = (list, wanted: string) => list.find(({ name }) => name === wanted);
const readMedic = async () => named(await site.visitor().ask(CLASSES), 'Medic');

async function change(mutation: string, variables: Record<string, unknown>) {
  const payload = await admin.ask(mutation, variables);
  expect(payload.userErrors).toEqual([]);
  return payload;
}

const importCatalog = (json: string) =>
  change('mutation ($json: String!) { importCatalog(json: $json) { userErrors { message } } }', {
    json,
  });

beforeAll(async () => {
  admin = await site.player('ADMIN');
  bundled = await exported();
});
afterEach(() => importCatalog(bundled));

test('a visitor reads the mechanics of all five kinds of entry', async () => {
  const medic = await readMedic();
  expect(medic.mechanics.summary).toBe(FIRST_AID);
  expect(named(medic.subclasses, 'Herbalist').mechanics.summary).toBe('Once a session.');
  expect(named(medic.startingItems, 'Bay Rum').mechanics.summary).toBe(BAY_RUM);
  expect(named(medic.abilities, 'Diagnose').mechanics.summary).toBe(
    'Check STUDY. On a failure, for the actor: −2 HP.',
  );
  expect(medic.levelProgression[1].feature.mechanics.summary).toContain('−2 physical harm');
});

test("a preview reads back in the admin's language, or names the problem", async () => {
  const german = await site.player('ADMIN');
  await german.ask('mutation { updateSettings(input: { language: de }) { userErrors { code } } }');
  const mechanics = { effects: [{ mark: 'AFFECTED' }] };
  expect(await german.ask(PREVIEW, { mechanics })).toEqual({
    summary: 'Für die handelnde Figur: unter „Hex“.',
    userErrors: [],
  });
  expect(await admin.ask(PREVIEW, { mechanics: {} })).toEqual({ summary: null, userErrors: [] });
  expect(await admin.ask(PREVIEW, { mechanics: { effects: [{ adjust: 'HP' }] } })).toEqual({
    summary: null,
    userErrors: [{ field: 'mechanics.effects.0.by', message: 'This field is required.' }],
  });
});

test('a change of mechanics alone raises the version, and is audited field by field', async () => {
  const mechanics = (by: string) => ({ effects: [{ adjust: 'HP', by }] });
  const input = { name: 'Tonic', mechanics: mechanics('+2') };
  const { record } = await change(create('Item'), { input });
  const edit = { id: record.id, input: { mechanics: mechanics('d6') } };
  expect((await change(update('Item'), edit)).record.version).toBe(2);
  const { nodes } = await admin.ask(AUDIT_LOG, { first: 1 });
  expect(nodes[0].change.fields).toEqual([
    { field: 'mechanics.effects[0].by', before: '2', after: '1d6' },
  ]);
});

describe('omitted mechanics', () => {
  test('are kept, then lost with the text, then gained again with the bundled text', async () => {
    const { id, description } = named((await readMedic()).startingItems, 'Bay Rum');
    const after = async (input: object) => {
      await change(update('Item'), { id, input });
      return named((await readMedic()).startingItems, 'Bay Rum').mechanics;
    };
    expect(await after({ mechanics: { limit: 'SCENE' } })).toEqual({ summary: 'Once a scene.' });
    expect(await after({ cost: 7, description })).toEqual({ summary: 'Once a scene.' });
    expect(await after({ description: 'It smells good.' })).toBeNull();
    expect(await after({ description })).toEqual({ summary: BAY_RUM });
    expect(await after({ mechanics: null })).toBeNull();
    expect(await after({ cost: 8 })).toBeNull();
  });

  test("follow each of a class's texts separately, through a renaming too", async () => {
    const before = await readMedic();
    const abilities = withoutMechanics(before.abilities);
    abilities[0].effect = 'Rewritten.';
    abilities[1].name = 'Renamed';
    await change(update('Class'), { id: before.id, input: { abilities } });
    const herbalist = named(before.subclasses, 'Herbalist');
    await change(update('Subclass'), {
      id: herbalist.id,
      input: { featureDescription: 'New.' },
    });

    const after = await readMedic();
    const [, ...kept] = before.abilities.map(({ mechanics }) => mechanics);
    expect(after.abilities.map(({ mechanics }) => mechanics)).toEqual([null, ...kept]);
    expect(named(after.subclasses, 'Herbalist').mechanics).toBeNull();
    expect(after.levelProgression).toEqual(before.levelProgression);
    expect(after.mechanics.summary).toBe(FIRST_AID);

    await change(update('Class'), { id: before.id, input: { classFeature: 'New.' } });
    expect((await readMedic()).mechanics).toBeNull();
  });

  test('are gained from a catalog file by records that the site lacks', async () => {
    await importCatalog(JSON.stringify({ ...JSON.parse(bundled), classes: [], items: [] }));
    await importCatalog(JSON.stringify(withoutMechanics(JSON.parse(bundled))));
    expect(JSON.parse(await exported())).toEqual(JSON.parse(bundled));
  });
});

describe('a character file', () => {
  const IMPORT = `mutation ($json: String!) {
    importCharacter(json: $json) { character { exportJson } userErrors { field messageKey } }
  }`;
  let player: Player;
  let json: string;
  const send = (file: object) => player.ask(IMPORT, { json: JSON.stringify(file) });
  const reimported = async (file: object) => JSON.parse((await send(file)).character.exportJson);

  beforeAll(async () => {
    player = await site.player();
    json = (await sheetOf(player, await createCharacter(player), 'exportJson')).exportJson;
  });

  test("holds copies of its class's mechanics, and they survive an import", async () => {
    const file = JSON.parse(json);
    const { characterClass } = file.origin;
    const source = named(JSON.parse(bundled).classes, characterClass.name);
    expect(characterClass.mechanics).toEqual(source.mechanics);
    expect(characterClass.abilities).toEqual(source.abilities);
    expect(await reimported(file)).toEqual(file);
  });

  test('without mechanics gains the bundled ones, but not for an edited text or a null', async () => {
    const file = withoutMechanics(JSON.parse(json));
    file.abilities[0].effect += ' And I win.';
    file.abilities[1].mechanics = null;
    const { abilities, origin } = await reimported(file);
    expect(abilities).toEqual(file.abilities);

    const withoutNulls = (value: object) =>
      JSON.parse(JSON.stringify(value, (_key, inner) => inner ?? undefined));
    expect(withoutNulls(origin)).toEqual(withoutNulls(JSON.parse(json).origin));
  });

  test('is refused for mechanics that an admin could not save', async () => {
    const file = JSON.parse(json);
    file.origin.subclass.mechanics = { target: 'ONE', effects: [{ adjust: 'MONEY', by: '-99' }] };
    expect((await send(file)).userErrors).toEqual([
      { field: 'origin.subclass.mechanics.effects[0].by', messageKey: 'takesOnlyFromActor' },
    ]);
  });
});
