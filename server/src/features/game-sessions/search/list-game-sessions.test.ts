import {
  createCharacter,
  createSession,
  takeSeat,
  updateSession,
  type Player,
} from '../../../../test/factories';
import { UPDATE_PROFILE } from '../../../../test/operations';
import { useTestSite } from '../../../../test/test-site';

const site = useTestSite();
const LIST = `query ($filter: GameSessionFilter, $first: Int, $after: String, $order: GameSessionOrder = SOONEST_FIRST) {
  gameSessions(filter: $filter, first: $first, after: $after, order: $order) {
    totalCount nodes { id title } pageInfo { hasNextPage endCursor }
  }
}`;

let host: Player;
let player: Player;

describe('filters', () => {
  beforeAll(async () => {
    [host, player] = [await site.player(), await site.player()];
    await host.ask(UPDATE_PROFILE, { input: { displayName: 'Lantern Keeper' } });
    await createSession(host, {
      title: '100% duppy',
      localStart: '2099-01-01T19:00',
      gameType: 'TUTORIAL',
    });
    await createSession(host, {
      title: 'a_b',
      localStart: '2099-01-02T19:00',
      location: 'Port Royal',
    });
    const full = await createSession(host, {
      title: 'axb 100',
      localStart: '2099-01-03T19:00',
      maxPlayers: 2,
    });
    await takeSeat(player, full);
    await takeSeat(await site.player(), full);
    const own = await createSession(player, {
      title: 'Own',
      localStart: '2099-01-04T19:00',
      isPublic: false,
    });
    await updateSession(player, own, { status: 'CANCELLED' });
    await createSession(host, { title: 'Hidden', isPublic: false });
  });

  test.each([
    [{}, ['100% duppy', 'a_b', 'axb 100', 'Own']],
    [{ search: '100%' }, ['100% duppy']],
    [{ search: 'A_B' }, ['a_b']],
    [{ search: '\\' }, []],
    [{ search: ' port royal ' }, ['a_b']],
    [{ search: 'lantern' }, ['100% duppy', 'a_b', 'axb 100']],
    [{ search: 'KE' }, ['100% duppy', 'a_b', 'axb 100']],
    [{ search: 'AXB 1' }, ['axb 100']],
    [{ search: 'duppy  100' }, ['100% duppy']],
    [{ search: '100_duppy' }, []],
    [{ gameType: 'TUTORIAL' }, ['100% duppy']],
    [{ status: 'CANCELLED' }, ['Own']],
    [{ isPublic: false }, ['Own']],
    [{ hasFreeSeats: true }, ['100% duppy', 'a_b']],
    [{ hasFreeSeats: false }, ['axb 100', 'Own']],
    [{ viewerIsMember: true }, ['axb 100', 'Own']],
    [{ viewerIsMember: false, search: null }, ['100% duppy', 'a_b']],
    [
      { startsFrom: '2099-01-02T19:00:00-05:00', startsBefore: '2099-01-03T19:00:00-05:00' },
      ['a_b'],
    ],
  ])('%j finds %j', async (filter, titles) => {
    const { nodes, totalCount } = await player.ask(LIST, { filter });
    expect(nodes.map(({ title }) => title)).toEqual(titles);
    expect(totalCount).toBe(titles.length);
  });

  test('the default order is latest first', async () => {
    expect(await player.ask('{ gameSessions(first: 1) { nodes { title } } }')).toEqual({
      nodes: [{ title: 'Own' }],
    });
  });

  test.each([
    ['search', { filter: { search: 'a\0' } }],
    ['first', { first: -1 }],
    ['after', { after: 'nonsense' }],
    ['after', { after: Buffer.from('["yesterday","x"]').toString('base64url') }],
  ])('a bad %s is named', async (field, variables) => {
    const { errors } = await player.send(LIST, variables);
    expect(errors).toMatchObject([{ extensions: { code: 'BAD_USER_INPUT', field } }]);
  });
});

test('a search follows edits, and no word runs from one field into the next', async () => {
  const editor = await site.player();
  const id = await createSession(editor, { title: 'Before dawn', description: 'Soucouyant' });
  await updateSession(editor, id, { title: 'Fête Étrange' });
  const countOf = async (search) => (await editor.ask(LIST, { filter: { search } })).totalCount;

  expect(await countOf('FÊTE étrange')).toBe(1);
  expect(await countOf('soucouyant')).toBe(1);
  expect(await countOf('before dawn')).toBe(0);
  expect(await countOf('étrange soucouyant')).toBe(1);
  expect(await countOf('étrangesoucouyant')).toBe(0);
});

describe('a hundred sessions at the same hour, each with a roster', () => {
  const filter = { search: 'Tied' };

  beforeAll(async () => {
    const hosts = await Promise.all(Array.from({ length: 10 }, () => site.player()));
    const characters = await Promise.all(hosts.map((owner) => createCharacter(owner)));
    for (let index = 0; index < 100; index += 1) {
      const id = await createSession(hosts[index % 10]!, { title: `Tied ${index}` });
      for (const guest of [(index + 1) % 10, (index + 2) % 10]) {
        await takeSeat(hosts[guest]!, id, characters[guest]);
      }
    }
    player = hosts[0]!;
  });

  test('SQL statements do not grow with the rows listed', async () => {
    const list = (first: number) => async () => {
      const { nodes } = await player.ask(`{
        gameSessions(first: ${first}, filter: { search: "Tied" }) { totalCount nodes {
          viewerCanEdit viewerCanJoin viewerSeat { id } gameMaster { displayName }
          seats { characterName viewerCanRemove health { hp } player { displayName } character { name } }
        } }
      }`);
      expect(nodes.flatMap(({ seats }) => seats)).toHaveLength(first * 2);
    };
    const forFive = await site.countStatements(list(5));
    expect(forFive).toBeGreaterThan(0);
    expect(await site.countStatements(list(30))).toBeLessThanOrEqual(forFive);
    // An answer this long is built in a few turns, and each reads what it needs.
    expect(await site.countStatements(list(100))).toBeLessThanOrEqual(forFive + 2);
  });

  test.each(['SOONEST_FIRST', 'LATEST_FIRST'])(
    'paging %s repeats and skips nothing',
    async (order) => {
      const seen: string[] = [];
      let pageInfo = { hasNextPage: true, endCursor: null };
      while (pageInfo.hasNextPage) {
        const page = await player.ask(LIST, { filter, order, first: 7, after: pageInfo.endCursor });
        seen.push(...page.nodes.map(({ id }) => id));
        pageInfo = page.pageInfo;
      }
      expect(seen).toHaveLength(100);
      expect(new Set(seen).size).toBe(100);
    },
  );
});
