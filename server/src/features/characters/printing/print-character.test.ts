import { PDFDocument } from '@cantoo/pdf-lib';
import { createCharacter } from '../../../../test/factories';
import { act } from '../../../../test/hosting';
import { useTestSite } from '../../../../test/test-site';

const site = useTestSite();

async function print(player, id) {
  const response = await player.download(`/characters/${id}/sheet.pdf`);
  expect(response.headers.get('content-type')).toBe('application/pdf');
  return PDFDocument.load(await response.arrayBuffer());
}

test.each(['Zoë Ñandú', 'Łukasz Dvořák', 'Nguyễn Thị Ánh', 'Zoe\u0308', '鼓 🥁 שלום'])(
  'a sheet for %s prints',
  async (name) => {
    const player = await site.player();
    const document = await print(player, await createCharacter(player, { name }));
    expect(document.getTitle()?.normalize()).toContain(name.normalize());
  },
);

test('long notes run on to more pages, and a stranger gets nothing', async () => {
  const player = await site.player();
  const characterId = await createCharacter(player);
  await act(player, 'saveNotes', { characterId, notes: 'The chain was heard again. '.repeat(700) });
  expect((await print(player, characterId)).getPageCount()).toBeGreaterThan(2);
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
  const [longPages, ...ordinaryPages] = documents.map((document) => document.getPageCount());
  expect(new Set(ordinaryPages).size).toBe(1);
  expect(longPages).toBeGreaterThan(ordinaryPages[0] + 1);
});
