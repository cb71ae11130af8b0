import fc from 'fast-check';
import { fold } from '../../../rules/text';
import { SET_ROLE } from '../../test/admin-operations';
import { createCharacter, createSession } from '../../test/factories';
import { literal } from '../../test/hosting';
import { UPDATE_PROFILE } from '../../test/operations';
import { useTestSite } from '../../test/test-site';

const site = useTestSite();

async function foldedInSql(texts: string[]) {
  const rows = await site.sql<{ text: string }>(
    'SELECT fold_text(each) AS text FROM unnest($1::text[]) AS each',
    [texts],
  );
  return rows.map(({ text }) => text);
}

function between(first: number, last: number) {
  return Array.from({ length: last - first + 1 }, (_, index) =>
    String.fromCodePoint(first + index),
  );
}

const ALPHABET = [
  [0x20, 0x17f],
  [0x300, 0x36f],
  [0x386, 0x3ce],
  [0x400, 0x45f],
  [0x591, 0x5ea],
  [0x621, 0x670],
  [0x1e00, 0x1ef9],
  [0x2000, 0x203e],
  [0xff01, 0xff5e],
].flatMap(([first, last]) => between(first!, last!));

test('the database folds text as the rules do', async () => {
  const mixed = fc.sample(fc.string({ unit: fc.constantFrom(...ALPHABET, ' ', ' ') }), {
    seed: 13,
    numRuns: 500,
  });
  const texts = [...ALPHABET, ...mixed];
  const inSql = await foldedInSql(texts);
  expect(texts.filter((text, index) => inSql[index] !== fold(text))).toEqual([]);
});

async function named(displayName: string) {
  const player = await site.player();
  await player.ask(UPDATE_PROFILE, { input: { displayName } });
  return player;
}

test('every search finds words as people type them', async () => {
  const [host, admin] = [await named('Zoë Bayamón'), await site.player('ADMIN')];
  const title = "Rolling Calf at Half-Way Tree, with Mama D'Leau";
  const id = await createSession(host, { title, location: 'Jakmèl' });
  await createCharacter(host, { name: 'Ti-Jéan' });
  await admin.ask(SET_ROLE, { userId: host.id, role: 'MOD' });

  const count = async (list: string, filter: object) =>
    (
      (await admin.ask(`{ ${list}(filter: ${literal(filter)}) { totalCount } }`)) as {
        totalCount: number;
      }
    ).totalCount;
  for (const search of ['jakmel', 'bayamon', 'D’Leau', 'rolling tree', 'calf ZOE', 'at d’']) {
    expect([
      search,
      await count('gameSessions', { search }),
      await count('queryGameSessions', { search }),
    ]).toEqual([search, 1, 1]);
  }
  for (const search of ['rolling stone', 'zoe nobody', '％'])
    expect(await count('gameSessions', { search })).toBe(0);
  for (const list of ['users', 'queryUsers', 'queryCharacters', 'auditLog']) {
    expect([
      list,
      await count(list, { search: 'bayamon zoe' }),
      await count(list, { search: `\u202a${host.email}` }),
    ]).toEqual([list, 1, 1]);
  }
  expect(await count('queryCharacters', { name: { equals: 'ti-jean' } })).toBe(1);
  expect(await count('queryGameSessions', { id: [id], location: { contains: 'KMEL' } })).toBe(1);
  expect(
    await admin.ask(
      `{ auditLog(filter: { recordId: "${host.id}" }) { nodes { adminEmail recordEmail } } }`,
    ),
  ).toEqual({ nodes: [{ adminEmail: admin.email, recordEmail: host.email }] });
  expect(
    (await admin.send('{ queryUsers(filter: { search: "\u200b" }) { totalCount } }')).errors,
  ).toHaveLength(1);
});

test('names are ordered alike in every list, across pages', async () => {
  const admin = await site.player('ADMIN');
  for (const name of ['Bob', 'Zoe', 'Ángel', 'élodie']) await named(`${name} Ordered`);
  for (const list of ['users(', 'queryUsers(orderBy: DISPLAY_NAME, direction: ASC, ']) {
    const query = `query ($after: String) { ${list}filter: { search: "ordered" }, first: 2, after: $after) { nodes { displayName } pageInfo { endCursor } } }`;
    const first = await admin.ask(query);
    const second = await admin.ask(query, { after: first.pageInfo.endCursor });
    const names = [...first.nodes, ...second.nodes].map(
      ({ displayName }) => displayName.split(' ')[0],
    );
    expect(names).toEqual(['Ángel', 'Bob', 'élodie', 'Zoe']);
  }
});
