import { createSession, type Player } from '../../test/factories';
import type { Json } from '../../test/json';
import { useTestSite } from '../../test/test-site';

const site = useTestSite();
let admin: Player;

beforeAll(async () => {
  admin = await site.player('ADMIN');
  await site.sql(
    "INSERT INTO users (email, display_name) SELECT n || '@example.org', 'Anansi ' || n FROM generate_series(1, 5) AS n",
  );
  const [weaver, other] = [await site.player(), await site.player()];
  await site.sql("UPDATE users SET display_name = 'Web weaver' WHERE id = $1", [weaver.id]);
  // Found by its words, by its game master, or by both.
  for (const [host, title] of [
    [other, 'A web'],
    [weaver, 'Salt'],
    [weaver, 'Another web'],
    [other, 'Rice'],
    [other, 'The last web'],
    [weaver, 'Lime'],
  ] as const) {
    await createSession(host, { title });
  }
});

describe.each([
  ['users', 'anansi'],
  ['users', 'si'],
  ['gameSessions', 'web'],
])('%s found by "%s"', (list, search) => {
  const page = (selection: string, after: string | null = null) =>
    admin.send(
      `query ($after: String) { ${list}(first: 2, after: $after, filter: { search: "${search}" }) { ${selection} } }`,
      { after },
    );

  test('come once each, and are counted alike on every page', async () => {
    const ids = [];
    let after = null;
    for (let turn = 0; turn < 3; turn += 1) {
      const selection = 'totalCount few: totalCount(upTo: 3) all: totalCount(upTo: 9)';
      const answer: Json = await page(`${selection} nodes { id } pageInfo { endCursor }`, after);
      const found: Json = answer.data[list];
      expect(found).toMatchObject({ totalCount: 5, few: 3, all: 5 });
      ids.push(...found.nodes.map(({ id }: { id: string }) => id));
      after = found.pageInfo.endCursor;
    }
    expect([ids.length, new Set(ids).size]).toEqual([5, 5]);
  });

  test('cannot be counted up to less than one', async () => {
    expect((await page('totalCount(upTo: 0)')).errors).toMatchObject([
      { extensions: { code: 'BAD_USER_INPUT', field: 'upTo' } },
    ]);
  });
});
