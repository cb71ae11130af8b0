import { parse } from 'csv-parse/sync';
import { columnsOf, enumValueOf, SUBJECTS, TYPE_NAMES } from '../../../../../rules/bulk-queries';
import { createCampaign } from '../../../../test/campaigns';
import { createCharacter, createSession, takeSeat, type Player } from '../../../../test/factories';
import { act } from '../../../../test/hosting';
import { UPDATE_PROFILE } from '../../../../test/operations';
import { useTestSite } from '../../../../test/test-site';
import { exportJson, tableOf } from './export-query';
import { parseQueryParameters } from './query-parameters';

const site = useTestSite();
const NAME_COLUMNS = {
  users: 'displayName',
  characters: 'name',
  gameSessions: 'title',
  seats: 'characterName',
  campaigns: 'name',
};
const FORMULAS = ['=1+1', '+1', '-1', '@SUM(A1)'];
const NAMES = ['100%', '1000', 'a_b', 'axb', 'back\\slash', 'Zoë "Ñ", 🌳;x', ...FORMULAS];

let admin: Player;
beforeAll(async () => {
  admin = await site.player('ADMIN');
  await admin.ask(UPDATE_PROFILE, { input: { displayName: 'Admin' } });
  await site.sql(
    `INSERT INTO users (email, display_name, created_at)
     SELECT 'tied' || n || '@example.com', name, '2020-06-01' FROM unnest($1::text[]) WITH ORDINALITY AS given (name, n)`,
    [NAMES],
  );
  const player = await site.player('MOD');
  await player.ask(UPDATE_PROFILE, { input: { displayName: 'Player' } });
  const characters = [
    await createCharacter(player),
    await createCharacter(player, { name: 'Doc', className: 'Medic' }),
  ];
  await createCharacter(admin, { name: 'Twin' });
  await site.sql("UPDATE characters SET level = 5 WHERE name = 'Twin'");
  await takeSeat(player, await createSession(admin, { title: 'Seated' }), characters[0]);
  await createSession(admin, { title: 'Hidden', isPublic: false });
  await createSession(player, { title: 'Orphan', localStart: '2030-01-01T10:00' });
  await site.sql(
    "UPDATE game_sessions SET game_master_id = NULL, status = 'COMPLETED' WHERE title = 'Orphan'",
  );
  await createCampaign(admin, { name: 'Patience Gap' });
  await createCampaign(player, { name: 'Open Water', seating: '#OPEN_TABLE' });
  await act(player, 'setCampaignEnded', {
    campaignId: await createCampaign(player),
    isEnded: true,
  });
});

function query(subject: string, variables: Record<string, unknown>) {
  const type = TYPE_NAMES[subject];
  const document = `query ($filter: ${type}RowFilter, $orderBy: ${type}RowColumn! = CREATED_AT,
      $direction: OrderDirection! = ASC, $first: Int = 100, $after: String) {
    query${type}s(filter: $filter, orderBy: $orderBy, direction: $direction, first: $first, after: $after) {
      totalCount pageInfo { hasNextPage endCursor } nodes { id name: ${NAME_COLUMNS[subject]} }
    }
  }`;
  return admin.ask(document, variables);
}

function exportOf(format: string, parameters: Record<string, string>) {
  return admin.download(`/admin/export.${format}?${new URLSearchParams(parameters).toString()}`);
}

test.each([
  ['users', { search: '100%' }, ['100%']],
  ['users', { search: 'a_b' }, ['a_b']],
  ['users', { displayName: { contains: '\\' } }, ['back\\slash']],
  ['users', { search: "' OR 1=1 -- :value0 ?" }, []],
  ['users', { role: ['MOD', 'ADMIN'] }, ['Admin', 'Player']],
  ['users', { role: [] }, []],
  ['users', { characterCount: { max: 0 } }, NAMES],
  [
    'users',
    { characterCount: { min: 1 }, hostedCount: { max: 0 }, seatCount: { min: 1, max: 1 } },
    ['Player'],
  ],
  [
    'users',
    { createdAt: { from: '2021-01-01T00:00:00Z' }, isSuspended: false },
    ['Admin', 'Player'],
  ],
  ['users', { id: ['malformed'] }, []],
  ['characters', { className: { equals: ' mystic ' } }, ['Moonshine', 'Twin']],
  ['characters', { className: { equals: 'Mystic' }, level: { min: 2 } }, ['Twin']],
  ['characters', { ownerName: { equals: 'player' }, seatCount: { max: 0 } }, ['Doc']],
  ['gameSessions', { isPublic: false }, ['Hidden']],
  ['gameSessions', { status: ['SCHEDULED'], seatsTaken: { min: 1 } }, ['Seated']],
  ['gameSessions', { scheduledAt: { before: '2031-01-01T00:00:00-05:00' } }, ['Orphan']],
  ['gameSessions', { search: 'admin' }, ['Hidden', 'Seated']],
  ['gameSessions', { freeSeats: { min: 5 } }, ['Hidden']],
  ['gameSessions', { isEmpty: { gameMasterName: true } }, ['Orphan']],
  ['gameSessions', { isEmpty: { gameMasterId: false } }, ['Hidden', 'Seated']],
  ['gameSessions', { not: { title: { equals: 'seated' }, isPublic: false } }, ['Orphan']],
  ['gameSessions', { not: { title: {} } }, ['Hidden', 'Orphan', 'Seated']],
  ['users', { createdAt: { fromNowPlusDays: -1, beforeNowPlusDays: 1 } }, ['Admin', 'Player']],
  ['users', { createdAt: { beforeNowPlusDays: -60 } }, NAMES],
  ['seats', { search: 'player seated', hasPlayed: false }, ['Moonshine']],
  ['seats', { not: { attendance: ['ABSENT'] } }, ['Moonshine']],
  ['seats', { isEmpty: { attendance: false } }, []],
  ['campaigns', { search: 'patience admin' }, ['Patience Gap']],
  ['campaigns', { isEnded: false, memberCount: { max: 1 } }, ['Patience Gap', 'Open Water']],
  ['campaigns', { seating: ['OPEN_TABLE'], isEmpty: { lastPlayedAt: true } }, ['Open Water']],
])('%s with %j, in the API and in an export', async (subject, filter, names) => {
  const { nodes, totalCount } = await query(subject, { filter });
  expect(nodes.map(({ name }) => name).sort()).toEqual(names.toSorted());
  expect(totalCount).toBe(names.length);

  const column = NAME_COLUMNS[subject];
  const file = await exportOf('json', { subject, columns: column, filter: JSON.stringify(filter) });
  expect(
    JSON.parse(await file.text())
      .map((row) => row[column])
      .sort(),
  ).toEqual(names.toSorted());
});

test.each(SUBJECTS)(
  'paging %s by any column, either way, repeats and skips nothing',
  async (subject) => {
    for (const { name: column } of columnsOf(subject)) {
      for (const direction of ['ASC', 'DESC']) {
        const order = { orderBy: enumValueOf(column), direction };
        const paged: unknown[] = [];
        let page;
        do {
          page = await query(subject, { ...order, first: 2, after: page?.pageInfo.endCursor });
          paged.push(...page.nodes);
        } while (page.pageInfo.hasNextPage);
        expect(paged).toEqual((await query(subject, order)).nodes);
        expect(paged).toHaveLength(page.totalCount);
      }
    }
  },
);

test('CSV has a byte order mark and CRLF, keeps accents, and holds no formula', async () => {
  const filter = JSON.stringify({ search: 'tied' });
  const response = await exportOf('csv', { columns: 'displayName,isSuspended,createdAt', filter });
  const bytes = Buffer.from(await response.arrayBuffer());
  expect(response.headers.get('content-disposition')).toContain('cotton-tree-users.csv');
  expect(bytes.toString()).toMatch(/^\uFEFFdisplayName,isSuspended,createdAt\r\n/);

  const rows = parse(bytes, { bom: true, from_line: 2 });
  const asText = NAMES.map((name) => (FORMULAS.includes(name) ? `'${name}` : name));
  expect(rows.map(([name]) => name).sort()).toEqual(asText.sort());
  expect(rows[0]!.slice(1)).toEqual(['false', expect.stringMatching(/^2020-0.*Z$/)]);
});

test.each([
  [{ subject: 'sign_ins' }, 'subject'],
  [{ columns: 'email,passwordHash' }, 'columns.1'],
  [{ orderBy: 'id; DROP TABLE users' }, 'orderBy'],
  [{ filter: '{"role":' }, 'filter'],
  [{ filter: '{"rol":["MOD"]}' }, 'filter.rol'],
  [{ filter: '{"search":"\\u0000"}' }, 'filter.search'],
  [{ filter: '{"seatCount":{"min":1e12}}' }, 'filter.seatCount.min'],
  [{ filtre: '{}' }, 'filtre'],
])('an export with %j is refused by name', async (parameters, field) => {
  const response = await exportOf('csv', parameters);
  expect(response.status).toBe(400);
  expect(await response.json()).toMatchObject({ errors: [{ field }] });
});

test('only admins can download', async () => {
  const callers = [site.visitor(), await site.player(), await site.player('MOD')];
  for (const path of ['/admin/export.csv', '/admin/export.json', '/admin/catalog.json']) {
    const answers = await Promise.all(callers.map((caller) => caller.download(path)));
    expect(answers.map(({ status }) => status)).toEqual([401, 403, 403]);
  }
});

test('a query is saved under a unique name if it is valid, and can be deleted', async () => {
  const save = (name: string, parameters: string) =>
    admin.ask(
      'mutation ($input: SavedQueryInput!) { saveQuery(input: $input) { savedQuery { id } userErrors { field } } }',
      { input: { name, parameters } },
    );
  const { savedQuery } = await save('Sessions', 'subject=gameSessions');
  expect((await save(' SESSIONS', '')).userErrors).toEqual([{ field: 'name' }]);
  expect((await save('Other', 'orderBy=title')).userErrors).toEqual([{ field: 'orderBy' }]);
  expect(await admin.ask('{ savedQueries { name parameters } }')).toEqual([
    { name: 'Sessions', parameters: 'subject=gameSessions' },
  ]);

  await admin.ask('mutation ($id: ID!) { deleteSavedQuery(id: $id) { deletedId } }', savedQuery);
  expect(await admin.ask('{ savedQueries { name } }')).toEqual([]);
});

test('an export of many batches of tied rows has each row once', async () => {
  await site.sql(`INSERT INTO users (email, display_name)
    SELECT n || '@crowd.example', 'Crowd' FROM generate_series(1, 10001) AS n`);
  const parameters = { columns: 'email', orderBy: 'displayName', filter: '{"search":"@crowd"}' };
  const fromCsv = parse(await (await exportOf('csv', parameters)).text(), {
    bom: true,
    columns: true,
  });
  const fromJson = JSON.parse(await (await exportOf('json', parameters)).text());
  expect(fromJson).toHaveLength(10_001);
  expect(new Set(fromJson.map(({ email }) => email)).size).toBe(10_001);
  expect(JSON.stringify(fromCsv)).toBe(JSON.stringify(fromJson));
});

test('an export gives each match once, while the column that orders it is being edited', async () => {
  await site.sql(
    `INSERT INTO users (email, display_name)
     SELECT n || '@moving.example', 'm' || lpad(n::text, 4, '0') FROM generate_series(1, 6000) AS n`,
  );
  const search = JSON.stringify({ search: '@moving' });
  const wanted = parseQueryParameters(
    `columns=email&orderBy=displayName&direction=ASC&filter=${search}`,
  );

  let text = '';
  let hasEdited = false;
  for await (const part of exportJson(await tableOf(site.server.services.db, wanted))) {
    text += part;
    if (hasEdited || !part.includes('@moving')) continue;
    // On the embedded database this would wait for ever if the export held its one connection.
    await site.sql("UPDATE users SET display_name = 'zzz' WHERE email = '1@moving.example'");
    await site.sql("UPDATE users SET display_name = 'aaa' WHERE email = '6000@moving.example'");
    hasEdited = true;
  }
  const expected = Array.from({ length: 6000 }, (_, n) => ({ email: `${n + 1}@moving.example` }));
  expect(JSON.parse(text)).toEqual(expected);
  await site.sql("DELETE FROM users WHERE email LIKE '%@moving.example'");
});

describe('a filter that would not be applied', () => {
  const SAVE = `mutation ($parameters: String!) {
    saveQuery(input: { name: "Dropped", parameters: $parameters }) { userErrors { field } }
  }`;

  test.each([
    ['filter={"role":["ADMIN"]}&filter={}', 'filter'],
    ['filter={"role":["ADMIN"],"role":null}', 'filter'],
    ['subject=characters&subject=users', 'subject'],
    ['filter={"createdAt":{"before":"2031-04-31T00:00:00Z"}}', 'filter.createdAt.before'],
    ['filter={"createdAt":{"before":"04/30/31"}}', 'filter.createdAt.before'],
    ['filter={"createdAt":{"until":"2031-04-30T00:00:00Z"}}', 'filter.createdAt.until'],
    ['filter={"seatCount":{"min":"1.000"}}', 'filter.seatCount.min'],
    ['filter={"search":"  "}', 'filter.search'],
    ['filter={"email":{"contains":" "}}', 'filter.email.contains'],
    ['filter=', 'filter'],
  ])('is refused in an export and in a saved query: %s', async (parameters, field) => {
    const response = await admin.download(`/admin/export.csv?${parameters}`);
    expect(response.status).toBe(400);
    expect(await response.json()).toMatchObject({ errors: [{ field }] });
    expect(await admin.ask(SAVE, { parameters })).toEqual({ userErrors: [{ field }] });
  });

  test.each([
    { search: ' ' },
    { title: { contains: '\u00a0' } },
    { scheduledAt: { before: '2031-04-31T00:00:00Z' } },
    { scheduledAt: { before: '04/30/31' } },
    { seatsTaken: { min: 1.5 } },
  ])('is refused in a query, and a bulk action does nothing: %j', async (filter) => {
    const count =
      'query ($filter: GameSessionRowFilter) { queryGameSessions(filter: $filter) { totalCount } }';
    expect((await admin.send(count, { filter })).errors).toMatchObject([
      { extensions: { code: 'BAD_USER_INPUT' } },
    ]);
    const expectedCount = await site.count('game_sessions');
    await admin.send(
      `mutation ($filter: GameSessionRowFilter!, $expectedCount: Int!) {
        bulkDeleteGameSessions(filter: $filter, expectedCount: $expectedCount) { __typename }
      }`,
      { filter, expectedCount },
    );
    expect(await site.count('game_sessions')).toBe(expectedCount);
  });
});

test('an id is matched in capitals and with spaces around it', async () => {
  const { nodes } = await query('users', { filter: { id: [` ${admin.id.toUpperCase()} `] } });
  expect(nodes).toMatchObject([{ id: admin.id }]);
});
