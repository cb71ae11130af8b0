import { PDFParse } from 'pdf-parse';
import { createCharacter } from '../../../../test/factories';
import { act } from '../../../../test/hosting';
import { seatedTable, sheetOf } from '../../../../test/play';
import { useTestSite } from '../../../../test/test-site';

const site = useTestSite();

/** A font can draw one letter as two shapes, and the second is read as a control character. */
const tidy = (text: string) => text.replace(/\s+/g, ' ').replace(/\p{Cc}/gu, '');

/** Downloads a sheet, and returns its title and the text that is drawn on each page. */
async function print(player, id) {
  const response = await player.download(`/characters/${id}/sheet.pdf`);
  expect(response.headers.get('content-type')).toBe('application/pdf');
  const parser = new PDFParse({ data: await response.arrayBuffer() });
  const { info } = await parser.getInfo();
  const pages = (await parser.getText()).pages.map((page) => tidy(page.text));
  await parser.destroy();
  return { title: info.Title, pages, text: pages.join(' ') };
}

test("a sheet shows the character's name, numbers, abilities and notes", async () => {
  const player = await site.player();
  const characterId = await createCharacter(player, { name: 'Miss Ivy' });
  await act(player, 'adjustHp', { characterId, by: -2 });
  await act(player, 'adjustCounter', { characterId, counter: '#MONEY', by: 587 });
  await act(player, 'saveNotes', { characterId, notes: 'The butcher owes me a favour.' });
  const selection =
    'stats { mind body soul } defence skills { name value } abilities { name effect }';
  const { stats, defence, skills, abilities } = await sheetOf(player, characterId, selection);

  const { text } = await print(player, characterId);
  const expected = [
    'Miss Ivy',
    `Mind ${stats.mind}`,
    `Body ${stats.body}`,
    `Soul ${stats.soul}`,
    'HP 4 / 6',
    `Defence ${defence}`,
    'Level 1',
    'Money (fc) 737',
    ...skills.map(({ name, value }) => `${name} ${value}`),
    ...abilities.flatMap(({ name, effect }) => [name, effect]),
    'The butcher owes me a favour.',
  ];
  for (const words of expected) expect(text).toContain(words);
});

test.each([
  ['Zoë Ñandú', 'Zoë Ñandú'],
  ['Łukasz Dvořák', 'Łukasz Dvořák'],
  ['Nguyễn Thị Ánh', 'Nguyễn Thị Ánh'],
  ['Zoe\u0308', 'Zoë'],
  ['鼓 🥁 שלום', '? ? ????'],
])('the name %s is printed as %s, and is whole in the title', async (name, printed) => {
  const player = await site.player();
  const { title, text } = await print(player, await createCharacter(player, { name }));
  expect(text.normalize()).toContain(printed);
  expect(title.normalize()).toContain(name.normalize());
});

test("a game master's or an admin's print leaves out the player's notes", async () => {
  const [host, player] = [await site.player(), await site.player()];
  const { characterId } = await seatedTable(host, player);
  await act(player, 'saveNotes', { characterId, notes: 'I distrust him' });
  for (const reader of [host, await site.player('ADMIN')]) {
    const { text } = await print(reader, characterId);
    expect(text).toContain('Moonshine');
    expect(text).not.toContain('distrust');
  }
});

test('long notes run on to more pages, and a stranger gets nothing', async () => {
  const player = await site.player();
  const characterId = await createCharacter(player);
  await act(player, 'saveNotes', { characterId, notes: 'The chain was heard again. '.repeat(700) });
  const { pages, text } = await print(player, characterId);
  expect(pages.length).toBeGreaterThan(2);
  expect(text.match(/The chain was heard again\./g)).toHaveLength(700);

  const path = `/characters/${characterId}/sheet.pdf`;
  expect((await (await site.player()).download(path)).status).toBe(404);
  expect((await site.visitor().download(path)).status).toBe(401);
});

test('20,000 Chinese characters of notes print, and so do 20 sheets at once', async () => {
  const player = await site.player();
  const [long, ordinary] = [await createCharacter(player), await createCharacter(player)];
  await act(player, 'saveNotes', { characterId: long, notes: '棉树下的鼓声又响了。'.repeat(2000) });
  const documents = await Promise.all(
    [long, ...Array(20).fill(ordinary)].map((id) => print(player, id)),
  );
  const [longPages, ...ordinaryPages] = documents.map(({ pages }) => pages.length);
  expect(new Set(ordinaryPages).size).toBe(1);
  expect(longPages).toBeGreaterThan(ordinaryPages[0] + 1);
});
