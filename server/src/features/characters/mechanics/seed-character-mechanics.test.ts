import { update } from '../../../../test/admin-operations';
import { createCharacter } from '../../../../test/factories';
import { act } from '../../../../test/hosting';
import { withoutMechanics } from '../../../../test/json';
import { sheetOf } from '../../../../test/play';
import { useTestSite } from '../../../../test/test-site';

const site = useTestSite();

const JSON_COLUMNS = [
  ['characters', 'origin'],
  ['characters', 'abilities'],
  ['characters', 'inventory'],
  ['sheet_changes', 'whole'],
  ['classes', 'level_progression'],
];

/** Leaves the database as the migration leaves that of a site which had no mechanics. */
async function forgetMechanics(): Promise<void> {
  for (const table of ['classes', 'subclasses', 'abilities', 'items']) {
    await site.sql(`UPDATE ${table} SET mechanics = NULL`);
  }
  for (const [table, column] of JSON_COLUMNS) {
    const rows = await site.sql(
      `SELECT id, ${column} AS value FROM ${table} WHERE ${column} IS NOT NULL`,
    );
    for (const { id, value } of rows) {
      const json = JSON.stringify(withoutMechanics(value));
      await site.sql(`UPDATE ${table} SET ${column} = $1::text::jsonb WHERE id = $2`, [json, id]);
    }
  }
  await site.sql("DELETE FROM seeds WHERE name <> 'catalog'");
}

test('a site that had no mechanics gains them once, wherever its texts are unedited', async () => {
  const [admin, player] = [await site.player('ADMIN'), await site.player()];
  async function restart(): Promise<void> {
    await site.restart();
    admin.url = player.url = site.url;
  }
  const characterId = await createCharacter(player);
  for (const name of ['Bay Rum', 'Steel Handcuffs']) {
    await act(player, 'addInventoryItem', { characterId, name });
  }
  const exported = async () => (await admin.download('/admin/catalog.json')).json();
  const expected = await exported();

  await forgetMechanics();
  await site.sql("UPDATE abilities SET effect = 'Ours.' WHERE name = 'Clash'");
  // These copies take several batches.
  await site.sql(`
    INSERT INTO characters (owner_id, name, origin, abilities, hp, money, inventory)
    SELECT owner_id, 'Copy', origin, jsonb_set(abilities, '{0,effect}', '"Ours."'), hp, money, inventory
    FROM characters, generate_series(1, 250)`);
  await restart();

  const clash = expected.classes
    .flatMap(({ abilities }) => abilities)
    .find(({ name }) => name === 'Clash');
  Object.assign(clash, { effect: 'Ours.', mechanics: null });
  expect(await exported()).toEqual(expected);
  expect(
    await site.sql(`
      SELECT count(*)::int, abilities -> 0 ? 'mechanics' AS first, abilities -> 1 ? 'mechanics' AS second,
        inventory -> -1 #>> '{mechanics,target}' AS handcuffs
      FROM characters GROUP BY 2, 3, 4 ORDER BY 1`),
  ).toEqual([
    { count: 1, first: true, second: true, handcuffs: 'ONE' },
    { count: 250, first: false, second: true, handcuffs: 'ONE' },
  ]);

  const { history } = await sheetOf(player, characterId, 'history { nodes { id } }');
  await act(player, 'undoSheetChange', { characterId, changeId: history.nodes[0].id });
  const { exportJson } = await sheetOf(player, characterId, 'exportJson');
  expect(JSON.parse(exportJson).inventory.at(-1)).toMatchObject({
    name: 'Bay Rum',
    mechanics: { effects: [{ clear: 'ASLEEP' }] },
  });

  const bayRum = async () =>
    (await admin.ask('{ items { id name mechanics { target } } }')).find(
      ({ name }) => name === 'Bay Rum',
    );
  await admin.ask(update('Item'), { id: (await bayRum()).id, input: { mechanics: null } });
  await restart();
  expect((await bayRum()).mechanics).toBeNull();
});
