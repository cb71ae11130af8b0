import { createCharacter } from '../../../test/factories';
import { DELETE_CHARACTER } from '../../../test/operations';
import { useTestSite } from '../../../test/test-site';

const site = useTestSite();

test("characters lists one's own, and for an admin everyone's", async () => {
  const [ann, ben, admin] = [await site.player(), await site.player(), await site.player('ADMIN')];
  const annId = await createCharacter(ann);
  const benId = await createCharacter(ben);
  const query = '{ characters { totalCount nodes { id } } }';

  expect(await ann.ask(query)).toEqual({ totalCount: 1, nodes: [{ id: annId }] });
  expect(await admin.ask(query)).toEqual({ totalCount: 2, nodes: [{ id: annId }, { id: benId }] });
});

test("a user's characters page oldest first, and two page sizes in one request stay apart", async () => {
  const player = await site.player();
  for (const name of ['One', 'Two', 'Three']) await createCharacter(player, { name });
  const query = `query ($after: String) { viewer {
    page: characters(first: 2, after: $after) { nodes { name } pageInfo { hasNextPage endCursor } }
    all: characters { nodes { name } }
  } }`;

  const first = await player.ask(query);
  const second = await player.ask(query, { after: first.page.pageInfo.endCursor });
  expect(first.page).toMatchObject({
    nodes: [{ name: 'One' }, { name: 'Two' }],
    pageInfo: { hasNextPage: true },
  });
  expect(second.page).toMatchObject({
    nodes: [{ name: 'Three' }],
    pageInfo: { hasNextPage: false },
  });
  expect(second.all.nodes).toHaveLength(3);
});

test('a bad cursor fails its own field and not its neighbour', async () => {
  const player = await site.player();
  const tooPrecise = JSON.stringify([`2027-01-01T00:00:00.${'1'.repeat(300)}Z`, player.id]);
  const { data, errors } = await player.send(
    'query ($after: String) { viewer { good: characters { totalCount } bad: characters(after: $after) { totalCount } } }',
    { after: Buffer.from(tooPrecise).toString('base64url') },
  );
  expect(data.viewer).toEqual({ good: { totalCount: 0 }, bad: null });
  expect(errors).toMatchObject([{ extensions: { code: 'BAD_USER_INPUT' } }]);
});

test('the characters of many users take no more SQL than those of one', async () => {
  const admin = await site.player('ADMIN');
  await createCharacter(admin);
  // Users are listed by name, and the shorter list must have a character to read too.
  await site.sql("UPDATE users SET display_name = 'Aaron' WHERE id = $1", [admin.id]);
  const list = (first: number) => () =>
    admin.ask(
      `{ users(first: ${first}) { nodes { characters(first: 5) { totalCount nodes { name } } } } }`,
    );
  expect(await site.countStatements(list(100))).toBe(await site.countStatements(list(1)));
});

test('only its owner can delete a character', async () => {
  const [owner, admin] = [await site.player(), await site.player('ADMIN')];
  const id = await createCharacter(owner);
  const notFound = { deletedId: null, userErrors: [{ code: 'NOT_FOUND', field: 'id' }] };

  expect(await admin.ask(DELETE_CHARACTER, { id })).toMatchObject(notFound);
  expect(await owner.ask(DELETE_CHARACTER, { id })).toEqual({ deletedId: id, userErrors: [] });
  expect(await owner.ask(DELETE_CHARACTER, { id })).toMatchObject(notFound);
  expect(await owner.ask(DELETE_CHARACTER, { id: 'nonsense' })).toMatchObject(notFound);
});
