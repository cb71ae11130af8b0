import { CHANGE, create } from '../../../../test/admin-operations';
import type { Player } from '../../../../test/factories';
import { useTestSite } from '../../../../test/test-site';

const site = useTestSite();
const ANSWER = `{ catalogImport { fingerprint changes { ${CHANGE} } } userErrors { code field message } }`;
const PREVIEW = `mutation ($json: String!) { previewCatalogImport(json: $json) ${ANSWER} }`;
const IMPORT = `mutation ($json: String!, $expectedFingerprint: String) {
  importCatalog(json: $json, expectedFingerprint: $expectedFingerprint) ${ANSWER}
}`;

let admin: Player;
let bundled: string;
const exported = async () => (await admin.download('/admin/catalog.json')).text();

beforeAll(async () => {
  admin = await site.player('ADMIN');
  bundled = await exported();
});
afterEach(() => admin.ask(IMPORT, { json: bundled }));

function edited(edit: (file, mystic) => void): string {
  const file = JSON.parse(bundled);
  edit(
    file,
    file.classes.find(({ name }) => name === 'Mystic'),
  );
  return JSON.stringify(file);
}

test.each<[string, (json: string) => string]>([
  ['as exported', (json) => json],
  ['with a BOM and CRLF', (json) => `\uFEFF${json.replaceAll('\n', '\r\n')}`],
  ['with +1 study', (json) => json.replace(/"\+1 [A-Z]+"/g, (bonus) => bonus.toLowerCase())],
  [
    'with skills in lower case',
    (json) => json.replace(/"(FAITH|STUDY)"/g, (name) => name.toLowerCase()),
  ],
  ['with Main Action', (json) => json.replaceAll('"MAIN_ACTION"', '"Main Action"')],
  [
    'with 150 fc and $150',
    (json) =>
      json.replace('Money": 150', 'Money": "150 fc"').replace('Money": 150', 'Money": "$150"'),
  ],
  ['with numbers as text', (json) => json.replace(/: (\d+),/g, ': "$1",')],
  ['with empty text for null', (json) => json.replaceAll(': null', ': ""')],
  [
    'without its nulls',
    (json) => JSON.stringify(JSON.parse(json), (_key, value) => value ?? undefined),
  ],
  ['with spaces around names', (json) => json.replace(/"name": "(.*)"/g, '"name": " $1 "')],
])('the file %s changes nothing', async (_name, respell) => {
  expect(await admin.ask(IMPORT, { json: respell(bundled) })).toMatchObject({
    catalogImport: { changes: [] },
    userErrors: [],
  });
  expect(await exported()).toBe(bundled);
});

test('a preview lists what an import then does, and itself changes nothing', async () => {
  const json = edited((file, mystic) => {
    mystic.baseHp = 9;
    mystic.classSkill = 'drum';
    mystic.abilities[0].effect = 'One line.\r\nAnother.';
    file.skills.push({ name: 'Drum', stat: 'Soul' });
    file.backgrounds.pop();
  });
  const { catalogImport: preview } = await admin.ask(PREVIEW, { json });
  expect(preview.changes).toMatchObject([
    {
      action: 'UPDATED',
      recordName: 'Mystic',
      fields: [
        { field: 'baseHp', before: '6', after: '9' },
        { field: 'classSkill', before: 'MAGIC', after: 'DRUM' },
        {
          field: expect.stringMatching(/^abilities\[".+"\]\.effect$/),
          after: 'One line.\nAnother.',
        },
      ],
    },
    { action: 'DELETED', kind: 'BACKGROUND', recordName: 'Supernatural' },
    { action: 'CREATED', kind: 'SKILL', recordName: 'DRUM' },
  ]);
  expect(await exported()).toBe(bundled);

  const logged = await site.count('audit_entries');
  const done = await admin.ask(IMPORT, { json, expectedFingerprint: preview.fingerprint });
  expect(done.catalogImport).toEqual(preview);
  expect(await site.count('audit_entries')).toBe(logged + 3);
  expect((await admin.ask(PREVIEW, { json })).catalogImport.changes).toEqual([]);
});

test("the file's order of skills is previewed and kept", async () => {
  const json = edited(({ skills }) => skills.unshift(...skills.splice(1, 1)));
  expect((await admin.ask(IMPORT, { json })).catalogImport.changes).toMatchObject([
    { recordName: 'CREATE', fields: [{ field: 'place', before: '1', after: '2' }] },
    { recordName: 'DEXTERITY', fields: [{ field: 'place', before: '2', after: '1' }] },
  ]);
  expect((await admin.ask('{ skills { name } }'))[0].name).toBe('DEXTERITY');
});

test('an export rebuilds a catalog that has nothing in common with it', async () => {
  const other = {
    format: 'cotton-tree-catalog',
    version: 1,
    skills: [
      { name: 'A', stat: 'mind' },
      { name: 'B', stat: 'body' },
    ],
    backgrounds: [{ name: 'C', skills: ['A', 'B'] }],
    items: [],
    classes: [],
  };
  await admin.ask(IMPORT, { json: JSON.stringify(other) });
  expect([await site.count('skills'), await site.count('abilities')]).toEqual([2, 0]);
  await admin.ask(IMPORT, { json: bundled });
  expect(await exported()).toBe(bundled);
});

test('an import is refused if the game data has changed since its preview', async () => {
  const { fingerprint } = (await admin.ask(PREVIEW, { json: bundled })).catalogImport;
  await admin.ask(create('Item'), { input: { name: 'Added meanwhile' } });
  const { userErrors } = await admin.ask(IMPORT, {
    json: bundled,
    expectedFingerprint: fingerprint,
  });
  expect(userErrors).toMatchObject([{ code: 'CONFLICT' }]);
  expect(await exported()).toContain('Added meanwhile');
});

test('errors name the record and the field, and nothing of the file is taken', async () => {
  const json = edited((file, mystic) => {
    file.skills[0].description = 'A good change';
    file.skills[1].stat = 'wits';
    file.items.push({ cost: 5 });
    mystic.baseHp = 6.5;
    mystic.subclasses = [{ name: 'Seer', skillIncrease: '+1 FLY' }];
    mystic.startingItems = ['Wand'];
    mystic.basedefence = 3;
  });
  const { userErrors } = await admin.ask(IMPORT, { json });
  expect(userErrors.map(({ field, message }) => `${field}: ${message}`)).toEqual([
    'skills["DEXTERITY"].stat: Choose one of: mind, body, soul.',
    `items[${JSON.parse(bundled).items.length}].name: This field is required.`,
    'classes["Mystic"].baseHp: Enter a whole number.',
    'classes["Mystic"].subclasses["Seer"].skillIncrease: There is no skill named FLY.',
    'classes["Mystic"].startingItems[0]: There is no item named Wand.',
    'classes["Mystic"].basedefence: There is no such field. Check its spelling.',
  ]);
  expect(await exported()).toBe(bundled);
});

test.each<[string, () => string, string]>([
  ['empty', () => '', 'not valid JSON'],
  ['broken on its third line', () => '{\n"a": 1\n"b": 2}', '(line 3)'],
  ['of another kind', () => '[1]', 'not a Cotton Tree catalog file'],
  ['from the future', () => edited((file) => (file.version = 2)), 'newer release'],
  ['without its classes', () => edited((file) => delete file.classes), 'required'],
  [
    'with a class twice',
    () => edited((file) => file.classes.push({ name: 'mystic ' })),
    'already exists',
  ],
  [
    'without backgrounds',
    () => edited((file) => (file.backgrounds = [])),
    'at least one background',
  ],
])('a file that is %s is refused with the reason', async (_name, json, reason) => {
  const { userErrors } = await admin.ask(IMPORT, { json: json() });
  expect(userErrors).toMatchObject([{ message: expect.stringContaining(reason) }]);
});

test('a catalog far past the ordinary body limit goes out and back in, up to its stated size', async () => {
  const withItems = (length: number) =>
    edited((file) => {
      const description = '"é'.repeat(1000);
      file.items.push(
        ...Array.from({ length }, (_, index) => ({ name: `Item ${index}`, description })),
      );
    });
  expect((await admin.ask(IMPORT, { json: withItems(400) })).userErrors).toEqual([]);
  expect((await admin.ask(PREVIEW, { json: await exported() })).catalogImport.changes).toEqual([]);
  expect((await admin.ask(IMPORT, { json: withItems(500) })).userErrors).toMatchObject([
    { message: 'The game data can be at most 2 MB in all.' },
  ]);

  const tooLong = await admin.send(PREVIEW, { json: ' '.repeat(8_400_000) });
  expect(tooLong.errors).toMatchObject([{ extensions: { limit: 'adminBodyBytes' } }]);
});

test('a catalog of 1,000 classes is previewed, imported in few statements and read back', async () => {
  const json = edited((file, mystic) => {
    // With their mechanics, so many abilities would be over the size limit.
    const abilities = mystic.abilities
      .slice(0, 2)
      .map((ability) => ({ ...ability, mechanics: null }));
    const { subclasses, startingItems } = mystic;
    file.classes = Array.from({ length: 1000 }, (_, n) => ({
      name: `Class ${String(n).padStart(4, '0')}`,
      abilities,
      subclasses: subclasses.slice(0, 1),
      startingItems,
    }));
  });
  const created = (answer) =>
    answer.catalogImport.changes.filter(
      ({ kind, action }) => `${kind} ${action}` === 'CLASS CREATED',
    );
  expect(created(await admin.ask(PREVIEW, { json }))).toHaveLength(1000);

  expect(await site.countStatements(() => admin.ask(IMPORT, { json }))).toBeLessThan(200);
  expect((await admin.ask(PREVIEW, { json })).catalogImport.changes).toEqual([]);

  // A long answer is built in several steps, and a query is compiled from its third run onwards.
  const written = JSON.parse(json).classes.map(({ name, abilities }) => ({
    name,
    abilities: abilities.map((ability) => ({ name: ability.name })),
  }));
  for (let time = 0; time < 4; time += 1) {
    expect(await site.visitor().ask('{ classes { name abilities { name } } }')).toEqual(written);
  }

  const aliases = Array.from({ length: 30 }, (_, n) => `a${n}: abilities { id name effect }`);
  expect(await site.visitor().send(`{ classes { ${aliases.join(' ')} } }`)).toMatchObject({
    data: null,
    errors: [{ extensions: { limit: 'answerBytes' } }],
  });
});

test.each([
  ['a list of zeros', `[${'0,'.repeat(2_000_000)}0]`],
  ['deep nesting', '{"a":'.repeat(800_000)],
])('a file that is 4 MB of %s is refused unparsed', async (_name, json) => {
  expect((await admin.ask(PREVIEW, { json })).userErrors).toMatchObject([
    { message: 'This file has more than 250000 values or 20 levels of nesting.' },
  ]);
});

test('a refusal does not repeat a long name or key', async () => {
  const json = edited((_file, mystic) => {
    mystic.name = 'n'.repeat(1_000_000);
    mystic['k'.repeat(1_000_000)] = 1;
  });
  const { userErrors } = await admin.ask(PREVIEW, { json });
  expect(userErrors).toHaveLength(2);
  expect(JSON.stringify(userErrors).length).toBeLessThan(1000);
});

test('the lists of one query are read in one statement, and so agree while a skill is renamed', async () => {
  const query =
    '{ skills { name } classes { classSkill { name } } backgrounds { skills { name } } items { name } }';
  expect(await site.countStatements(() => site.visitor().send(query))).toBe(1);

  const renamed = bundled.replaceAll('STUDY', 'LORE');
  let isImporting = true;
  const importing = (async () => {
    for (const json of [renamed, bundled, renamed]) await admin.ask(IMPORT, { json });
  })().finally(() => (isImporting = false));
  while (isImporting) {
    const answer = JSON.stringify((await site.visitor().send(query)).data);
    expect(new Set(answer.match(/STUDY|LORE/g)).size).toBe(1);
  }
  await importing;
});
